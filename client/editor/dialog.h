// The editor's one modal dialog: a question, an error, a proof's progress, a text field or the list of keys.
#pragma once

#include "editor/widgets.h"
#include "screens/ui/text_field.h"

typedef enum {
    DIALOG_NONE,
    DIALOG_RECOVER,
    DIALOG_LEAVE,
    DIALOG_LEAVE_UNSAVED,
    DIALOG_CONFLICT,
    DIALOG_ERROR,
    DIALOG_PROVING,
    DIALOG_PROVED,
    DIALOG_NOT_PROVED,
    DIALOG_PLAY_BOT,
    DIALOG_HOST,
    DIALOG_TEXT_FIELD,
    DIALOG_KEYS,
} DialogKind;

enum { DIALOG_TEXT_SIZE = 4096 };

// All zeros is closed.
typedef struct {
    DialogKind kind;
    Command focus;                         // the answer that Enter gives
    UiText heading, body;                  // translated
    int32_t route_percent, effort_percent; // for DIALOG_PROVING
    // For DIALOG_TEXT_FIELD.
    TextField field;
    char typed[DIALOG_TEXT_SIZE], initial[DIALOG_TEXT_SIZE];
} EditorDialog;

// With that kind's own heading and body, which the caller may then replace.
void dialog_open(EditorDialog *dialog, DialogKind kind);
// Opens a text field with `text` selected.
void dialog_open_field(EditorDialog *dialog, const char *heading, const char *body, const char *text);
// Whether the text field, if that is what is open, used the event.
bool dialog_handle_text(EditorDialog *dialog, const SDL_Event *event);
// What Esc does.
Command dialog_escape_command(const EditorDialog *dialog);

void dialog_lay_out(const EditorDialog *dialog, Widgets *widgets);
// All but its widgets.
void dialog_draw(const EditorDialog *dialog, const UiContext *ui);
