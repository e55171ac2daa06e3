// Key caps, and the lines that say what a key does.
#include "screens/ui/widgets.h"

#include "base/translation.h"
#include "draw/layout_check.h"

enum { KEY_HEIGHT = 22, WIDEST_KEY = 120, HINT_SIZE = 20, HINT_GAP = 18 };

void ui_draw_join_address(const UiContext *ui, const char *address, Vec centre)
{
    const char *words = TR("A friend can join at");
    float words_width =
        text_width(ui->canvas, words, (TextStyle){.face = FACE_ITALIC, .size = HINT_SIZE}) + 10;
    float width =
        words_width + text_width(ui->canvas, address, (TextStyle){.face = FACE_FIGURES, .size = 18});
    Vec at = {centre.x - width / 2, centre.y + 6};
    ui_draw_panel(ui, rect_around(centre, width + 32, 36), COLOUR_GILT);
    ui_draw_italic(ui, words, (LabelStyle){at, HINT_SIZE, COLOUR_INK, ALIGN_LEFT, 0});
    ui_draw_figures(ui, address, (LabelStyle){{at.x + words_width, at.y}, 18, COLOUR_INK, ALIGN_LEFT, 0});
}

static TextStyle key_style(float widest)
{
    return (TextStyle){
        .face = FACE_FIGURES, .size = 14, .colour = COLOUR_INK, .align = ALIGN_CENTRE, .fit = widest - 8};
}

static float cap_width(const UiContext *ui, const char *name, float widest)
{
    return clamp_float(roundf(text_width(ui->canvas, name, key_style(widest))) + 12, KEY_HEIGHT, widest);
}

float ui_key_width(const UiContext *ui, const char *name)
{
    return cap_width(ui, name, WIDEST_KEY);
}

float ui_draw_key_within(const UiContext *ui, const char *name, Vec at, Colour paper, float widest)
{
    Rect cap = {roundf(at.x), roundf(at.y) - KEY_HEIGHT / 2.0F, cap_width(ui, name, widest), KEY_HEIGHT};
    shape_rect(ui->canvas, (Rect){cap.x + 1, cap.y, cap.width - 2, cap.height + 2}, COLOUR_INK);
    shape_rect(ui->canvas, (Rect){cap.x, cap.y + 1, cap.width, cap.height}, COLOUR_INK);
    shape_rect(ui->canvas, rect_inset(cap, 1), paper);
    layout_check_add_panel(ui->canvas, cap);
    text_draw(ui->canvas, name, (Vec){cap.x + cap.width / 2, cap.y + 16}, key_style(widest));
    return cap.width;
}

float ui_draw_key(const UiContext *ui, const char *name, Vec at, Colour paper)
{
    return ui_draw_key_within(ui, name, at, paper, WIDEST_KEY);
}

float ui_hints_width(const UiContext *ui, const KeyHint *hints, int count)
{
    float width = (float)(count - 1) * HINT_GAP;
    for (const KeyHint *hint = hints; hint < hints + count; hint++) {
        width += hint->key.text[0] ? ui_key_width(ui, hint->key.text) + 7 : 0;
        width += hint->second_key.text[0] ? ui_key_width(ui, hint->second_key.text) + 3 : 0;
        width += text_width(ui->canvas, hint->text, (TextStyle){.face = FACE_ITALIC, .size = HINT_SIZE});
    }
    return width;
}

void ui_draw_hints(const UiContext *ui, const KeyHint *hints, int count, Vec centre, Colour colour)
{
    Vec at = {centre.x - ui_hints_width(ui, hints, count) / 2, centre.y};
    for (const KeyHint *hint = hints; hint < hints + count; hint++) {
        if (hint->key.text[0])
            at.x += ui_draw_key(ui, hint->key.text, at, COLOUR_PAPER) + 3;
        if (hint->second_key.text[0])
            at.x += ui_draw_key(ui, hint->second_key.text, at, COLOUR_PAPER) + 3;
        at.x += hint->key.text[0] ? 4 : 0;
        at.x +=
            ui_draw_italic(ui, hint->text, (LabelStyle){{at.x, at.y + 6}, HINT_SIZE, colour, ALIGN_LEFT, 0});
        at.x += HINT_GAP;
    }
}

void ui_draw_hint_panel(const UiContext *ui, const KeyHint *hints, int count, Vec centre, Colour paper)
{
    float width = ui_hints_width(ui, hints, count) + 24;
    centre.x = clamp_float(centre.x, 20 + width / 2, CANVAS_WIDTH - 20 - width / 2);
    ui_draw_panel(ui, rect_around(centre, width, 34), paper);
    ui_draw_hints(ui, hints, count, centre, COLOUR_INK);
}
