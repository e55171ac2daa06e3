// Strings: what <string.h> lacks in C17, and making untrusted text safe to print.
#pragma once

#include "base/files.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

// The caller frees it. NULL if there is no memory.
char *text_copy(const char *text);
bool text_ends_with(const char *text, const char *ending);
// Whether the first `length` bytes of `text` are `word`, ignoring the case of A to Z.
bool text_equals_any_case(const char *text, size_t length, const char *word);

// The length in bytes of the character at `text`. 0 at the end, at a control character (C0, DEL or C1) and at
// malformed UTF-8.
size_t text_printable_length(const char *text);
// Whether it is well-formed UTF-8 with no control characters.
bool text_is_printable(const char *text);

// Copies as many whole characters as fit in `size` bytes with the NUL, and at most `character_limit`.
// Whatever text_escape would escape becomes a space. `fitted` may be `text` itself.
void text_fit_line(char *fitted, size_t size, int32_t character_limit, const char *text);

typedef struct {
    char text[2048];
} EscapedText;

// For any text from a file, a flag or a player on its way to a terminal or a log. The result is one line of
// UTF-8: each byte of a control character, a line separator, a bidirectional override or malformed UTF-8
// becomes \xNN. Escaping twice changes nothing more. Text that is too long is cut between characters.
EscapedText text_escape(const char *text);

// Keeps letters, digits, hyphens, and what is printable beyond ASCII. Each other character becomes "_".
// `safe` has room for `name`.
void text_make_safe_for_file_name(const char *name, char *safe);

// Turns UTF-16 that begins with its byte-order mark into UTF-8. Either way blob_free follows.
bool text_convert_utf16(Blob *text, Error *error);

// Printing into memory. NULL if there is none. `into` must stay where it is until the stream is closed.
FILE *memory_stream_open(Blob *into);
// Takes NULL. If it is true, `into` holds what was printed; either way blob_free follows.
bool memory_stream_close(FILE *stream, Blob *into);

// Capital letters in any alphabet, whichever locale the player has.
typedef struct UppercaseTable UppercaseTable;

// NULL if the system has no such table. The other two take NULL, and then know only A to Z.
UppercaseTable *uppercase_table_load(void);
void uppercase_table_free(UppercaseTable *table);
uint32_t uppercase_letter(UppercaseTable *table, uint32_t letter);
