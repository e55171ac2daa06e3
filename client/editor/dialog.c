#include "editor/dialog.h"

#include "base/translation.h"
#include "editor/viewport.h"

#include <assert.h>
#include <string.h>

enum { ANSWER_CAP = 4, KEY_LINES = 16, KEY_LINE_PITCH = 27 };

// clang-format off
#define BACK {DO_CLOSE_DIALOG, TR_LATER("Back to the editor")}

// The first answer has the focus, and the last is what Esc gives.
static const struct {
    const char *heading, *body;
    struct {
        CommandKind kind;
        const char *label;
    } answers[ANSWER_CAP];
} DIALOGS[] = {
    [DIALOG_NONE] = {.heading = NULL},
    [DIALOG_RECOVER] = {TR_LATER("Unsaved work"), TR_LATER("The editor was closed with unsaved changes to this stage."),
        {{DO_RECOVER, TR_LATER("Restore them")}, {DO_DISCARD_RECOVERED, TR_LATER("Discard them")}}},
    [DIALOG_LEAVE] = {TR_LATER("Leave the editor?"), TR_LATER("Everything is saved."),
        {{DO_LEAVE_UNSAVED, TR_LATER("Leave")}, {DO_CLOSE_DIALOG, TR_LATER("Stay")}}},
    [DIALOG_LEAVE_UNSAVED] = {TR_LATER("Save before leaving?"), TR_LATER("The stage has changes that are not in its file."),
        {{DO_SAVE_AND_LEAVE, TR_LATER("Save and leave")}, {DO_LEAVE_UNSAVED, TR_LATER("Discard them")},
         {DO_CLOSE_DIALOG, TR_LATER("Stay")}}},
    [DIALOG_CONFLICT] = {TR_LATER("The file has changed"),
        TR_LATER("Another program has saved this stage since the editor read it. Which version should be kept?"),
        {{DO_SAVE_COPY, TR_LATER("Both")}, {DO_OVERWRITE, TR_LATER("The editor's")},
         {DO_RELOAD, TR_LATER("The file's")}, {DO_CLOSE_DIALOG, TR_LATER("Not now")}}},
    [DIALOG_ERROR] = {TR_LATER("Error"), NULL, {BACK}},
    [DIALOG_PROVING] = {TR_LATER("Proving"), TR_LATER("A bot is searching for a route to the exit."),
        {{DO_CANCEL_PROOF, TR_LATER("Cancel")}}},
    [DIALOG_PROVED] = {TR_LATER("It can be won"), NULL, {{DO_WATCH_PROOF, TR_LATER("Watch the route")}, BACK}},
    [DIALOG_NOT_PROVED] = {TR_LATER("No route found"), NULL, {{DO_WATCH_PROOF, TR_LATER("Watch its best try")}, BACK}},
    [DIALOG_PLAY_BOT] = {TR_LATER("Against a bot"), TR_LATER("Choose your role. A bot plays the other."),
        {{DO_PLAY_BOT_AS_HERO, TR_LATER("Tansy")}, {DO_PLAY_BOT_AS_UNDERSTUDY, TR_LATER("The Understudy")}, BACK}},
    [DIALOG_HOST] = {TR_LATER("Host a game"),
        TR_LATER("Choose your role. You can come back to edit while your friend waits in the green room."),
        {{DO_HOST_AS_HERO, TR_LATER("Tansy")}, {DO_HOST_AS_UNDERSTUDY, TR_LATER("The Understudy")}, BACK}},
    [DIALOG_TEXT_FIELD] = {NULL, NULL, {{DO_ACCEPT_TEXT, TR_LATER("Done")}, {DO_CLOSE_DIALOG, TR_LATER("Cancel")}}},
    [DIALOG_KEYS] = {TR_LATER("The editor's keys"), NULL, {BACK}},
};
// clang-format on

static UiText translated_or_empty(const char *text)
{
    return ui_format("%s", text ? TR(text) : "");
}

void dialog_open(EditorDialog *dialog, DialogKind kind)
{
    *dialog = (EditorDialog){.kind = kind,
                             .heading = translated_or_empty(DIALOGS[kind].heading),
                             .body = translated_or_empty(DIALOGS[kind].body)};
}

void dialog_open_field(EditorDialog *dialog, const char *heading, const char *body, const char *text)
{
    dialog_open(dialog, DIALOG_TEXT_FIELD);
    dialog->heading = ui_format("%s", heading);
    dialog->body = ui_format("%s", body);
    SDL_utf8strlcpy(dialog->typed, text, sizeof dialog->typed);
    memcpy(dialog->initial, dialog->typed, sizeof dialog->initial);
    text_field_attach(&dialog->field, dialog->typed, sizeof dialog->typed, TEXT_PLAIN);
    text_field_select_all(&dialog->field);
}

bool dialog_handle_text(EditorDialog *dialog, const SDL_Event *event)
{
    if (dialog->kind != DIALOG_TEXT_FIELD)
        return false;
    // Space opens the field too, and must not then replace the selected text.
    const TextField *field = &dialog->field;
    bool all_selected = field->anchor == 0 && field->caret == field->length;
    if (all_selected && event->type == SDL_TEXTINPUT && strcmp(event->text.text, " ") == 0)
        return true;
    return text_field_handle_event(&dialog->field, event);
}

static int answer_count(DialogKind kind)
{
    int count = 0;
    while (count < ANSWER_CAP && DIALOGS[kind].answers[count].label)
        count++;
    return count;
}

Command dialog_escape_command(const EditorDialog *dialog)
{
    assert(dialog->kind != DIALOG_NONE);
    // Esc never discards work.
    int answer = dialog->kind == DIALOG_RECOVER ? 0 : answer_count(dialog->kind) - 1;
    return (Command){DIALOGS[dialog->kind].answers[answer].kind, 0};
}

static bool is_proof_result(DialogKind kind)
{
    return kind == DIALOG_PROVED || kind == DIALOG_NOT_PROVED;
}

static Rect rect_of(DialogKind kind)
{
    Vec centre = rect_centre(VIEWPORT_RECT);
    if (kind == DIALOG_KEYS)
        return rect_inset(CANVAS_WHOLE, 40);
    // High up, so that the place which the bot reached shows below it.
    if (is_proof_result(kind))
        return (Rect){centre.x - 350, 70, 700, 220};
    return rect_around(centre, 700, kind == DIALOG_TEXT_FIELD || kind == DIALOG_ERROR ? 340 : 240);
}

void dialog_lay_out(const EditorDialog *dialog, Widgets *widgets)
{
    Rect whole = rect_of(dialog->kind);
    int count = answer_count(dialog->kind);
    float pitch = count < ANSWER_CAP ? 212 : 160;
    Rect rect = {rect_centre(whole).x - pitch * (float)count / 2 + 5, whole.y + whole.height - 68, pitch - 10,
                 36};
    for (int at = 0; at < count; at++, rect.x += pitch) {
        Widget answer = {.kind = WIDGET_ANSWER,
                         .pane = PANE_DIALOG,
                         .rect = rect,
                         .command = {DIALOGS[dialog->kind].answers[at].kind, 0}};
        widgets_add(widgets, answer, TR(DIALOGS[dialog->kind].answers[at].label));
    }
}

static void draw_progress(const EditorDialog *dialog, const UiContext *ui, Rect bar)
{
    Canvas *canvas = ui->canvas;
    shape_rect(canvas, rect_inset(bar, -1), COLOUR_INK);
    shape_rect(canvas, bar, COLOUR_PAPER);
    shape_rect(canvas, (Rect){bar.x, bar.y, bar.width * (float)dialog->route_percent / 100, bar.height},
               COLOUR_MARIGOLD);
    shape_rect(canvas,
               (Rect){bar.x, bar.y + bar.height - 4, bar.width * (float)dialog->effort_percent / 100, 4},
               COLOUR_PLUM);
    UiText progress = ui_format(TR("%d%% of the route found, %d%% of the search done"), dialog->route_percent,
                                dialog->effort_percent);
    ui_draw_italic(
        ui, progress.text,
        (LabelStyle){{rect_centre(bar).x, bar.y + 17}, 17, COLOUR_INK, ALIGN_CENTRE, bar.width - 10});
}

// A field shrinks its text to fit, so it is given only the part of a long text that is near the caret.
static void draw_field_near_caret(const EditorDialog *dialog, const UiContext *ui, LabelStyle style)
{
    enum { CHARACTERS_SHOWN = 56, CHARACTERS_AFTER_CARET = 12 };
    const char *text = dialog->typed;
    size_t end = dialog->field.caret;
    for (int count = 0; count < CHARACTERS_AFTER_CARET && text[end]; count++)
        end += text_character_size(text + end);
    size_t start = end;
    int count = 0;
    while (start > 0 && count < CHARACTERS_SHOWN)
        count += (text[--start] & 0xC0) != 0x80;
    for (; count < CHARACTERS_SHOWN && text[end]; count++)
        end += text_character_size(text + end);

    UiText part = ui_format("%.*s", (int)(end - start), text + start);
    for (char *line_break = part.text; (line_break = strchr(line_break, '\n'));)
        *line_break = ' ';
    TextField shown = {0};
    text_field_attach(&shown, part.text, sizeof part.text, TEXT_PLAIN);
    shown.caret = dialog->field.caret - start;
    shown.anchor = SDL_clamp(dialog->field.anchor, start, end) - start;
    memcpy(shown.composition, dialog->field.composition, sizeof shown.composition);
    text_field_draw(&shown, ui, part.text, TEXT_PLAIN, style);
    if (start == 0 && !text[end])
        return;
    ui_draw_text_box(ui, ui_format("%s", text).text, FACE_BOOK,
                     (LabelStyle){.size = 18, .colour = COLOUR_INK, .align = ALIGN_LEFT},
                     (Rect){style.at.x, style.at.y + 16, style.fit, 84});
}

static void draw_field(const EditorDialog *dialog, const UiContext *ui, Rect box)
{
    shape_rect(ui->canvas, rect_inset(box, -1), COLOUR_INK);
    shape_rect(ui->canvas, box, COLOUR_PAPER);
    draw_field_near_caret(dialog, ui,
                          (LabelStyle){{box.x + 10, box.y + 24}, 18, COLOUR_INK, ALIGN_LEFT, box.width - 20});
}

static void draw_key_line(const UiContext *ui, Rect rect, int line, const char *key, const char *action)
{
    // The first column has the mouse's long names.
    static const struct {
        float x, key_width, width;
    } COLUMNS[] = {{44, 116, 416}, {476, 84, 326}, {816, 84, 344}};
    int column = line / KEY_LINES;
    assert(column < COUNT_OF(COLUMNS));
    Vec at = {rect.x + COLUMNS[column].x, rect.y + 112 + KEY_LINE_PITCH * (float)(line % KEY_LINES)};
    float width = fmaxf(ui_draw_key(ui, TR(key), at, COLOUR_PAPER), COLUMNS[column].key_width) + 10;
    ui_draw_italic(
        ui, TR(action),
        (LabelStyle){{at.x + width, at.y + 6}, 19, COLOUR_INK, ALIGN_LEFT, COLUMNS[column].width - width});
}

static void draw_keys(const UiContext *ui, Rect rect)
{
    static const char *const OTHERS[][2] = {
        {TR_LATER("Left button"), TR_LATER("Use the tool")},
        {TR_LATER("Right button"), TR_LATER("Erase, or reset a property")},
        {TR_LATER("Middle button"), TR_LATER("Drag the view; so does Ctrl")},
        {TR_LATER("Wheel"), TR_LATER("Zoom; with Shift, scroll sideways")},
        {TR_LATER("Arrows"), TR_LATER("Move the cursor; with Shift, by five")},
        {TR_LATER("PgUp, PgDn"), TR_LATER("Move it a long way")},
        {TR_LATER("Space"), TR_LATER("Use the tool; hold it to drag")},
        {"X", TR_LATER("Erase; hold it to drag")},
        {TR_LATER("Tab"), TR_LATER("To the palette, properties, problems")},
        {TR_LATER("Enter"), TR_LATER("To this object's properties")},
        {"1 … 0", TR_LATER("Choose a slot; with Ctrl, fill it")},
        {TR_LATER("Esc"), TR_LATER("Cancel or deselect; then leave")},
    };
    int line = 0;
    for (; line < COUNT_OF(OTHERS); line++)
        draw_key_line(ui, rect, line, OTHERS[line][0], OTHERS[line][1]);
    for (CommandKind kind = DO_SELECT; kind < KEYED_COMMAND_COUNT; kind++)
        if (kind != DO_LEAVE)
            draw_key_line(ui, rect, line++, COMMANDS[kind].key_name,
                          kind == DO_PLAY       ? TR_LATER("Play from the cursor")
                          : kind == DO_PLAY_BOT ? TR_LATER("Against a bot")
                                                : COMMANDS[kind].label);
}

void dialog_draw(const EditorDialog *dialog, const UiContext *ui)
{
    DialogKind kind = dialog->kind;
    Rect rect = rect_of(kind);
    float centre_x = rect_centre(rect).x;
    Rect body = {rect.x + 40, rect.y + 76, rect.width - 80, rect.height - 150};
    if (kind == DIALOG_PROVING || kind == DIALOG_TEXT_FIELD)
        body.height = kind == DIALOG_PROVING ? 38 : 58;
    ui_dim(ui, is_proof_result(kind) ? 0 : DIM_BEHIND_DIALOG);
    ui_draw_panel(ui, rect, COLOUR_CREAM);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {centre_x, rect.y + 8}});
    ui_draw_label(ui, dialog->heading.text,
                  (LabelStyle){{centre_x, rect.y + 62}, 30, COLOUR_PLUM, ALIGN_CENTRE, body.width});
    ui_draw_text_box(ui, dialog->body.text, FACE_ITALIC,
                     (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE}, body);
    if (kind == DIALOG_PROVING)
        draw_progress(dialog, ui, (Rect){body.x, rect.y + 120, body.width, 28});
    else if (kind == DIALOG_TEXT_FIELD)
        draw_field(dialog, ui, (Rect){body.x, rect.y + 140, body.width, 36});
    else if (kind == DIALOG_KEYS)
        draw_keys(ui, rect);
}
