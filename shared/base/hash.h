// A 64-bit fingerprint (FNV-1a) for telling states and content apart. It is no defence against forgery.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xCBF29CE484222325)

uint64_t hash_number(uint64_t hash, int32_t number);
uint64_t hash_text(uint64_t hash, const char *text);
// For a struct made of 32-bit members alone; the machine's byte order does not matter.
uint64_t hash_words(uint64_t hash, const void *words, size_t size);
