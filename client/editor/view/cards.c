// Cards, and the slip of news over the stage.
#include "editor/view/view.h"

#include "base/translation.h"

#include <assert.h>

#define NEWS_SECONDS 5.0F

enum { KEY_LINES = 15, KEY_LINE_PITCH = 29 };

static void draw_progress(const Editor *editor, Rect bar)
{
    Canvas *canvas = editor->kit->canvas;
    ProverProgress progress = prover_progress(editor->proving.prover);
    shape_rect(canvas, rect_inset(bar, -1), COLOUR_INK);
    shape_rect(canvas, bar, COLOUR_PAPER);
    shape_rect(canvas, (Rect){bar.x, bar.y, bar.width * (float)progress.route_percent / 100, bar.height},
               COLOUR_MARIGOLD);
    shape_rect(canvas,
               (Rect){bar.x, bar.y + bar.height - 4, bar.width * (float)progress.effort_percent / 100, 4},
               COLOUR_PLUM);
    ui_draw_italic(
        editor->kit,
        ui_format(TR("%d%% of the way along, with %d%% of its patience spent"), progress.route_percent,
                  progress.effort_percent)
            .text,
        (LabelStyle){{rect_centre(bar).x, bar.y + 17}, 17, COLOUR_INK, ALIGN_CENTRE, bar.width - 10});
}

static void draw_typing(const Editor *editor, Rect blank)
{
    const UiContext *ui = editor->kit;
    const Typing *typing = &editor->typing;
    char shown[TYPED_SIZE + 1];
    SDL_snprintf(shown, sizeof shown, "%s%s", typing->text, typing->untouched && typing->text[0] ? "" : "|");
    LabelStyle slug = {{blank.x + 10, blank.y + 26}, 22, COLOUR_INK, ALIGN_LEFT, blank.width - 20};
    slug.at.y -= fmaxf(0, ui_paragraph_height(ui, shown, FACE_BOOK, slug) + 12 - blank.height);
    shape_rect(ui->canvas, rect_inset(blank, -1), COLOUR_INK);
    shape_rect(ui->canvas, blank, typing->untouched && typing->text[0] ? COLOUR_GILT : COLOUR_PAPER);
    Rect before = canvas_clip(ui->canvas, blank);
    ui_draw_paragraph(ui, shown, FACE_BOOK, slug);
    canvas_clip(ui->canvas, before);
}

static void draw_key_line(const UiContext *ui, Rect card, int line, const char *key, const char *words)
{
    // The first column has the mouse's long names.
    static const struct {
        float x, key_width, width;
    } COLUMNS[] = {{44, 116, 416}, {476, 84, 326}, {816, 84, 344}};
    int column = line / KEY_LINES;
    assert(column < COUNT_OF(COLUMNS));
    Vec at = {card.x + COLUMNS[column].x, card.y + 112 + KEY_LINE_PITCH * (float)(line % KEY_LINES)};
    float width = fmaxf(ui_draw_key(ui, TR(key), at, COLOUR_PAPER), COLUMNS[column].key_width) + 10;
    ui_draw_italic(
        ui, TR(words),
        (LabelStyle){{at.x + width, at.y + 6}, 19, COLOUR_INK, ALIGN_LEFT, COLUMNS[column].width - width});
}

static void draw_keys(const UiContext *ui, Rect card)
{
    static const char *const OTHERS[][2] = {
        {TR_LATER("Left button"), TR_LATER("Use the tool")},
        {TR_LATER("Right button"), TR_LATER("Erase, or reset a property")},
        {TR_LATER("Middle button"), TR_LATER("Drag the view; so does Ctrl")},
        {TR_LATER("Wheel"), TR_LATER("Zoom; with Shift, move along")},
        {TR_LATER("Arrows"), TR_LATER("Move the cursor; with Shift, by five")},
        {TR_LATER("PgUp, PgDn"), TR_LATER("Move it a long way")},
        {TR_LATER("Space"), TR_LATER("Use the tool; hold it to drag")},
        {"X", TR_LATER("Erase; hold it to drag")},
        {TR_LATER("Tab"), TR_LATER("To the drawers, panel and problems")},
        {TR_LATER("Enter"), TR_LATER("To this piece's properties")},
        {"1 … 0", TR_LATER("Take a slot; with Ctrl, fill it")},
        {TR_LATER("Esc"), TR_LATER("Let go; then leave")},
    };
    int line = 0;
    for (; line < COUNT_OF(OTHERS); line++)
        draw_key_line(ui, card, line, OTHERS[line][0], OTHERS[line][1]);
    for (CommandKind kind = DO_SELECT; kind < DO_LEAVE; kind++)
        draw_key_line(ui, card, line++, COMMANDS[kind].key_name,
                      kind == DO_PLAY ? TR_LATER("Play from the cursor") : COMMANDS[kind].label);
}

void view_draw_card(Editor *editor)
{
    const UiContext *ui = editor->kit;
    Rect card = cards_rect(editor->card);
    float x = rect_centre(card).x;
    float measure = card.width - 80;
    ui_dim(ui, editor->card == CARD_PROVED || editor->card == CARD_UNPROVED ? 0 : 0.45F);
    ui_draw_panel(ui, card, COLOUR_CREAM);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {x, card.y + 8}});
    ui_draw_label(ui, cards_heading(editor),
                  (LabelStyle){{x, card.y + 62}, 30, COLOUR_PLUM, ALIGN_CENTRE, measure});
    bool has_more = editor->card == CARD_PROVING || editor->card == CARD_TYPING;
    ui_draw_text_box(ui, cards_words(editor).text, FACE_ITALIC,
                     (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     (Rect){card.x + 40, card.y + 76, measure,
                            has_more ? (editor->card == CARD_TYPING ? 58 : 38) : card.height - 150});
    if (editor->card == CARD_PROVING)
        draw_progress(editor, (Rect){card.x + 40, card.y + 120, measure, 28});
    else if (editor->card == CARD_TYPING)
        draw_typing(editor, (Rect){card.x + 40, card.y + 140, measure, 116});
    else if (editor->card == CARD_KEYS)
        draw_keys(ui, card);
}

void view_draw_news(const Editor *editor)
{
    const UiContext *ui = editor->kit;
    float left = NEWS_SECONDS - ui_seconds_since(ui, editor->news_at);
    if (left <= 0 || (editor->card != CARD_NONE && editor->card != CARD_TYPING))
        return;
    LabelStyle slug = {{rect_centre(CAMERA_WINDOW).x, CAMERA_WINDOW.y + 34},
                       20,
                       COLOUR_INK,
                       ALIGN_CENTRE,
                       CAMERA_WINDOW.width - 70};
    float width =
        fminf(text_width(ui->canvas, editor->news.text, (TextStyle){.face = FACE_ITALIC, .size = slug.size}),
              slug.fit) +
        36;
    float height = ui_paragraph_height(ui, editor->news.text, FACE_ITALIC, slug) + 12;
    float before = canvas_opacity(ui->canvas, fminf(left * 3, 1));
    Rect slip = {slug.at.x - width / 2, CAMERA_WINDOW.y + 10, width, height};
    shape_rect(ui->canvas, rect_inset(slip, -1), COLOUR_INK);
    shape_rect(ui->canvas, slip, COLOUR_GILT);
    ui_draw_paragraph(ui, editor->news.text, FACE_ITALIC, slug);
    canvas_opacity(ui->canvas, before);
}
