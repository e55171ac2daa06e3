// A Kit on a small canvas in memory, whose every frame is proofread. Virtual pads can be plugged into it.
#pragma once

#include "data/content.h"
#include "draw/proof.h"
#include "screens/kit/kit.h"

enum { TEST_KIT_SHRINK = 5 };

typedef struct {
    Content *content;
    Input input;
    Preferences preferences;
    Proof proof;
    Kit kit;
} TestKit;

// Once for a group of tests, since it loads all the art. It must not be moved afterwards.
void test_kit_open(TestKit *test);
void test_kit_close(TestKit *test);
// After each test: no device in hand, and the usual settings.
void test_kit_reset(TestKit *test);
// The first line of the last frame that has those words, or NULL.
const ProofLine *test_kit_shown(const TestKit *test, const char *words);
