// Typing and pasting into one line of text.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// Returns whether the event was typing, and so is not for the menu. The text stays UTF-8, with no control
// characters and no space at its start.
bool text_field_handle_event(char *text, size_t size, const SDL_Event *event);
void text_append(char *text, size_t size, const char *more);
// The same two for a password, in which every space counts.
bool typing_touch_exactly(char *text, size_t size, const SDL_Event *event);
void typing_append_exactly(char *text, size_t size, const char *more);
void typing_rub_out(char *text);
// In bytes, of the letter that `text` begins with.
size_t typing_letter_size(const char *text);
// Drops the spaces at its end.
void text_trim_end(char *text);
