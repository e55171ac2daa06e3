// Editing one line of UTF-8 text in the caller's buffer: a caret, a selection, the clipboard and IME.
#pragma once

#include "screens/ui/widgets.h"

typedef enum {
    TEXT_PLAIN,    // takes no space at its start, and pasted text is trimmed
    TEXT_PASSWORD, // every space counts; it is drawn as dots, and cannot be copied
} TextKind;

// All zeros has no buffer. The text never gets a control character, or part of a character.
typedef struct {
    char *text;
    size_t size;
    TextKind kind;
    // In bytes. The selection lies between `anchor` and `caret`.
    size_t length, caret, anchor;
    char composition[SDL_TEXTEDITINGEVENT_TEXT_SIZE]; // what an IME has not committed yet
} TextField;

// Call it before each of the others that edits. The caret moves to the end if this is another buffer, or if
// something else has changed the text.
void text_field_attach(TextField *field, char *text, size_t size, TextKind kind);
// Returns whether the field used the event. It leaves Enter, Esc, Tab, Up and Down to its owner, except
// during an IME's composition.
bool text_field_handle_event(TextField *field, const SDL_Event *event);
// Replaces the selection with as much of `text` as fits.
void text_field_insert(TextField *field, const char *text);
void text_field_backspace(TextField *field);
void text_field_select_all(TextField *field);

// Draws `text`, left-aligned. `focus` is NULL unless it is being edited, and then adds the caret, the
// selection and the composition. It need not have been attached to `text` yet.
void text_field_draw(const TextField *focus, const UiContext *ui, const char *text, TextKind kind,
                     LabelStyle style);

// The size in bytes of the character that `text` begins with.
size_t text_character_size(const char *text);
void text_drop_last_character(char *text);
// Removes the spaces at both ends.
void text_trim(char *text);
