#include "screens/ui/widgets.h"

#include "base/ip.h"
#include "base/translation.h"
#include "draw/layout_check.h"
#include "net/address.h"
#include "net/join_target.h"

#include <string.h>

#define LINE_SPACING 1.24F
#define MIN_TEXT_SCALE 0.6F
#define SHORTENED_TEXT_SCALE 0.85F
#define SHADOW_OFFSET ((Vec){3, 5})

enum { SHADOW_ALPHA = 120, SUBHEADING_HEIGHT = 66, SMALL_NOTCH = 5, LARGE_NOTCH = 11 };
enum { KEY_HEIGHT = 22, MAX_KEY_WIDTH = 120, HINT_SIZE = 20, HINT_GAP = 18 };

static TextStyle text_style(Face face, LabelStyle style)
{
    return (TextStyle){
        .face = face, .size = style.size, .colour = style.colour, .align = style.align, .fit = style.fit};
}

float ui_draw_label(const UiContext *ui, const char *text, LabelStyle style)
{
    return text_draw(ui->canvas, text, style.at, text_style(FACE_LABEL, style));
}

float ui_draw_italic(const UiContext *ui, const char *text, LabelStyle style)
{
    return text_draw(ui->canvas, text, style.at, text_style(FACE_ITALIC, style));
}

float ui_draw_figures(const UiContext *ui, const char *text, LabelStyle style)
{
    return text_draw(ui->canvas, text, style.at, text_style(FACE_FIGURES, style));
}

size_t ui_fitting_length(const UiContext *ui, const char *text, TextStyle style, float width)
{
    const char *end = text;
    style.fit = 0;
    for (const char *next = text; *end; end = next) {
        char letter[8] = "";
        text_next_letter(&next);
        memcpy(letter, end, (size_t)(next - end));
        width -= text_width(ui->canvas, letter, style);
        if (width < 0 && end > text)
            break;
    }
    return (size_t)(end - text);
}

UiText ui_shorten(const UiContext *ui, const char *text, TextStyle style, float width)
{
    size_t length = ui_fitting_length(ui, text, style, width / SHORTENED_TEXT_SCALE);
    return ui_format("%.*s%s", (int)length, text, text[length] ? "…" : "");
}

float ui_draw_shortened(const UiContext *ui, const char *text, Face face, LabelStyle style)
{
    TextStyle drawn = text_style(face, style);
    return text_draw(ui->canvas, ui_shorten(ui, text, drawn, style.fit).text, style.at, drawn);
}

static float line_height(const UiContext *ui, LabelStyle style)
{
    return text_size(ui->canvas, style.size) * LINE_SPACING;
}

// The narrowest width that needs no more lines, so that no word is left alone on the last.
static float balanced_width(const UiContext *ui, const char *text, float width, TextStyle style)
{
    int lines = text_count_lines(ui->canvas, text, width, style);
    float step = width / 4;
    for (int halving = 0; lines > 1 && halving < 5; halving++, step /= 2)
        if (text_count_lines(ui->canvas, text, width - step, style) == lines)
            width -= step;
    return width;
}

float ui_draw_paragraph(const UiContext *ui, const char *text, Face face, LabelStyle style)
{
    float line_pitch = line_height(ui, style);
    if (style.align == ALIGN_CENTRE)
        style.fit = balanced_width(ui, text, style.fit, text_style(face, style));
    return line_pitch * (float)text_draw_wrapped(ui->canvas, text, style.at, style.fit, line_pitch,
                                                 text_style(face, style));
}

float ui_paragraph_height(const UiContext *ui, const char *text, Face face, LabelStyle style)
{
    return line_height(ui, style) *
           (float)text_count_lines(ui->canvas, text, style.fit, text_style(face, style));
}

float ui_fitting_text_size(const UiContext *ui, const char *text, Face face, LabelStyle style, float height)
{
    float min_size = style.size * MIN_TEXT_SCALE;
    while (style.size - 1 >= min_size && ui_paragraph_height(ui, text, face, style) > height)
        style.size--;
    return style.size;
}

void ui_draw_text_box(const UiContext *ui, const char *text, Face face, LabelStyle style, Rect box)
{
    style.fit = box.width;
    style.size = ui_fitting_text_size(ui, text, face, style, box.height);
    float slack = box.height - ui_paragraph_height(ui, text, face, style);
    style.at =
        (Vec){box.x + box.width * (float)style.align / 2, box.y + slack / 2 + line_height(ui, style) * 0.74F};
    layout_check_set_bounds(ui->canvas, box);
    ui_draw_paragraph(ui, text, face, style);
    layout_check_set_bounds(ui->canvas, (Rect){0});
}

void ui_draw_art(const UiContext *ui, UiArt art, Placement placement)
{
    sprite_draw(ui->canvas, ui->art[art], placement);
}

void ui_draw_art_with_shadow(const UiContext *ui, Sprite *sprite, Placement placement)
{
    Vec corner = vec_sub(placement.at, sprite_anchor(sprite));
    if (placement.scale == 0)
        layout_check_add_panel(ui->canvas,
                               (Rect){corner.x, corner.y, sprite_size(sprite).x, sprite_size(sprite).y});
    sprite_draw_shadow(ui->canvas, sprite, placement, SHADOW_OFFSET, SHADOW_ALPHA);
    sprite_draw(ui->canvas, sprite, placement);
}

void ui_draw_sparkle(const UiContext *ui, Vec centre, float radius, Colour colour)
{
    Vec corners[8];
    for (int i = 0; i < COUNT_OF(corners); i++)
        corners[i] = vec_add(centre, vec_scaled(vec_heading(45 * (float)i), i % 2 ? radius * 0.36F : radius));
    shape_polygon(ui->canvas, corners, COUNT_OF(corners), colour);
}

void ui_draw_divider(const UiContext *ui, Vec centre, float width)
{
    float arm = width / 2 - 22;
    for (int side = 0; side < 2; side++) {
        float x = side ? centre.x + 22 : centre.x - width / 2;
        shape_rect(ui->canvas, (Rect){x, centre.y - 3, arm, 2}, COLOUR_INK);
        shape_rect(ui->canvas, (Rect){x, centre.y + 1, arm, 1}, colour_faded(COLOUR_INK, 0.7F));
        shape_disc(ui->canvas, (Vec){centre.x + (side ? 15.0F : -15.0F), centre.y}, 2, COLOUR_INK);
    }
    ui_draw_sparkle(ui, centre, 10, COLOUR_CORAL);
}

void ui_draw_dotted_line(const UiContext *ui, float from_x, float to_x, float y)
{
    enum { PITCH = 8 };
    for (int dot = (int)from_x / PITCH + 2; dot < (int)to_x / PITCH; dot++)
        shape_rect(ui->canvas, (Rect){(float)(dot * PITCH), y - 2, 1.5F, 1.5F}, COLOUR_FADED);
}

static void fill_ribbon(const UiContext *ui, Rect rect, Colour colour)
{
    float right = rect.x + rect.width;
    float bottom = rect.y + rect.height;
    float middle = rect.y + rect.height / 2;
    float notch = rect.height * 0.28F;
    Vec corners[] = {{rect.x, rect.y}, {right, rect.y},  {right - notch, middle},
                     {right, bottom},  {rect.x, bottom}, {rect.x + notch, middle}};
    shape_polygon(ui->canvas, corners, COUNT_OF(corners), colour);
}

static Rect shadow_of(Rect rect)
{
    return (Rect){rect.x + SHADOW_OFFSET.x, rect.y + SHADOW_OFFSET.y, rect.width, rect.height};
}

void ui_draw_ribbon(const UiContext *ui, Rect rect, Colour colour)
{
    fill_ribbon(ui, (Rect){rect.x + 2, rect.y + 3, rect.width, rect.height},
                colour_faded(COLOUR_SHADOW, 0.25F));
    fill_ribbon(ui, (Rect){rect.x - 2, rect.y - 1, rect.width + 4, rect.height + 2}, COLOUR_INK);
    fill_ribbon(ui, rect, colour);
    layout_check_add_panel(ui->canvas, rect);
    Colour line = colour_faded(COLOUR_CREAM, 0.6F);
    shape_rect(ui->canvas, (Rect){rect.x + 12, rect.y + 3, rect.width - 24, 1}, line);
    shape_rect(ui->canvas, (Rect){rect.x + 12, rect.y + rect.height - 4, rect.width - 24, 1}, line);
}

// The rim is made of small pieces and the middle of one rectangle, which is far cheaper without a GPU.
static void fill_notched(const UiContext *ui, Rect rect, float notch, Colour colour)
{
    enum { ARC_CORNERS = 5 };
    shape_rect(ui->canvas, (Rect){rect.x, rect.y + notch, rect.width, rect.height - 2 * notch}, colour);
    for (int end = 0; end < 2; end++) {
        float y = end ? rect.y + rect.height : rect.y;
        float inward = end ? -1 : 1;
        Vec corners[2 * ARC_CORNERS];
        for (int i = 0; i < ARC_CORNERS; i++) {
            Vec arc = vec_scaled(vec_heading(90 * (float)i / (ARC_CORNERS - 1)), notch);
            corners[i] = (Vec){rect.x + arc.x, y + inward * (arc.y + (i == ARC_CORNERS - 1 ? 1.0F : 0))};
            corners[2 * ARC_CORNERS - 1 - i] = (Vec){rect.x + rect.width - arc.x, corners[i].y};
        }
        shape_polygon(ui->canvas, corners, COUNT_OF(corners), colour);
    }
}

static Rect draw_paper(const UiContext *ui, Rect rect, float notch, Colour paper)
{
    rect = (Rect){roundf(rect.x), roundf(rect.y), roundf(rect.width), roundf(rect.height)};
    fill_notched(ui, shadow_of(rect), notch, colour_faded(COLOUR_SHADOW, 0.35F));
    fill_notched(ui, rect_inset(rect, -1), notch, COLOUR_INK);
    fill_notched(ui, rect, notch, paper);
    layout_check_add_panel(ui->canvas, rect);
    return rect;
}

void ui_draw_plain_panel(const UiContext *ui, Rect rect, Colour paper)
{
    draw_paper(ui, rect, SMALL_NOTCH, paper);
}

void ui_draw_panel(const UiContext *ui, Rect rect, Colour paper)
{
    bool small = roundf(rect.height) < 60 || roundf(rect.width) < 280;
    rect = draw_paper(ui, rect, small ? SMALL_NOTCH : LARGE_NOTCH, paper);
    if (!small)
        shape_frame(ui->canvas, rect_inset(rect, 11), 1, colour_faded(COLOUR_PLUM, 0.8F));
    if (!small && rect.height > 200)
        shape_frame(ui->canvas, rect_inset(rect, 14), 2, COLOUR_INK);
}

float ui_draw_dialog(const UiContext *ui, Rect rect, const char *heading, const char *subheading)
{
    float x = rect_centre(rect).x;
    float inner_width = rect.width - 80;
    ui_draw_panel(ui, rect, COLOUR_CREAM);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {x, rect.y + 8}});
    ui_draw_label(ui, heading, (LabelStyle){{x, rect.y + 66}, 36, COLOUR_PLUM, ALIGN_CENTRE, inner_width});
    float y = rect.y + 98;
    LabelStyle style = {{x, y}, 22, COLOUR_INK, ALIGN_CENTRE, inner_width};
    style.size = ui_fitting_text_size(ui, subheading, FACE_ITALIC, style, SUBHEADING_HEIGHT);
    y += ui_draw_paragraph(ui, subheading, FACE_ITALIC, style);
    ui_draw_divider(ui, (Vec){x, y - 6}, inner_width);
    return y + 12;
}

void ui_draw_progress_bar(const UiContext *ui, float share, Vec centre)
{
    Rect bar = rect_around(centre, 420, 26);
    Rect filled = rect_inset(bar, 5);
    filled.width *= clamp_float(share, 0, 1);
    shape_rect(ui->canvas, bar, COLOUR_PAPER);
    shape_frame(ui->canvas, bar, 2, COLOUR_INK);
    shape_rect(ui->canvas, filled, COLOUR_TEAL);
    ui_draw_figures(ui, ui_format(TR("%d%%"), (int)(share * 100)).text,
                    (LabelStyle){{centre.x, centre.y + 42}, 18, COLOUR_PLUM, ALIGN_CENTRE, 0});
}

void ui_dim(const UiContext *ui, float share)
{
    layout_check_forget_drawn(ui->canvas);
    if (share > 0)
        shape_rect(ui->canvas, CANVAS_WHOLE, colour_faded(RGB(0x1E1020), share));
}

const char *ui_join_caption(const char *address)
{
    Address parsed;
    uint32_t ip;
    bool loopback = address_parse(join_target_read(address).address, &parsed, &(Error){0}) &&
                    ip_parse(parsed.host, &ip) && ip_kind(ip) == IP_LOOPBACK;
    return loopback ? TR("This computer only:") : TR("A friend can join at");
}

void ui_draw_join_address(const UiContext *ui, const char *address, Vec centre)
{
    const char *caption = ui_join_caption(address);
    float caption_width =
        text_width(ui->canvas, caption, (TextStyle){.face = FACE_ITALIC, .size = HINT_SIZE}) + 10;
    float width =
        caption_width + text_width(ui->canvas, address, (TextStyle){.face = FACE_FIGURES, .size = 18});
    Vec at = {centre.x - width / 2, centre.y + 6};
    ui_draw_panel(ui, rect_around(centre, width + 32, 36), COLOUR_GILT);
    ui_draw_italic(ui, caption, (LabelStyle){at, HINT_SIZE, COLOUR_INK, ALIGN_LEFT, 0});
    ui_draw_figures(ui, address, (LabelStyle){{at.x + caption_width, at.y}, 18, COLOUR_INK, ALIGN_LEFT, 0});
}

static TextStyle key_style(float max_width)
{
    return (TextStyle){
        .face = FACE_FIGURES, .size = 14, .colour = COLOUR_INK, .align = ALIGN_CENTRE, .fit = max_width - 8};
}

static float cap_width(const UiContext *ui, const char *name, float max_width)
{
    return clamp_float(roundf(text_width(ui->canvas, name, key_style(max_width))) + 12, KEY_HEIGHT,
                       max_width);
}

float ui_key_width(const UiContext *ui, const char *name)
{
    return cap_width(ui, name, MAX_KEY_WIDTH);
}

float ui_draw_key_within(const UiContext *ui, const char *name, Vec at, Colour paper, float max_width)
{
    Rect cap = {roundf(at.x), roundf(at.y) - KEY_HEIGHT / 2.0F, cap_width(ui, name, max_width), KEY_HEIGHT};
    shape_rect(ui->canvas, (Rect){cap.x + 1, cap.y, cap.width - 2, cap.height + 2}, COLOUR_INK);
    shape_rect(ui->canvas, cap, paper);
    shape_frame(ui->canvas, cap, 1, COLOUR_INK);
    layout_check_add_panel(ui->canvas, cap);
    text_draw(ui->canvas, name, (Vec){cap.x + cap.width / 2, cap.y + 16}, key_style(max_width));
    return cap.width;
}

float ui_draw_key(const UiContext *ui, const char *name, Vec at, Colour paper)
{
    return ui_draw_key_within(ui, name, at, paper, MAX_KEY_WIDTH);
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
