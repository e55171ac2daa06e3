// The text, panels, dividers and key caps that every screen is drawn from.
#pragma once

#include "draw/shapes.h"
#include "draw/text.h"
#include "screens/ui/ui_context.h"
#include "screens/ui/ui_text.h"

#define COLOUR_FADED RGB(0xA8977F)
#define COLOUR_BUFF RGB(0xE2D0AC)
#define COLOUR_WARNING RGB(0xF2B5A0)
// For ui_dim.
#define DIM_BEHIND_DIALOG 0.45F

enum { CENTRE_X = CANVAS_WIDTH / 2 };

// Where and how a line of text is drawn.
typedef struct {
    Vec at; // on its baseline
    float size;
    Colour colour;
    Align align;
    float fit; // a wider line is shrunk to this width, unless it is 0
} LabelStyle;

// Each draws one line in one Face, and returns its width.
float ui_draw_label(const UiContext *ui, const char *text, LabelStyle style);
float ui_draw_italic(const UiContext *ui, const char *text, LabelStyle style);
float ui_draw_figures(const UiContext *ui, const char *text, LabelStyle style);
// How many bytes at the start of `text` fit in `width`, ignoring kerning. It is at least one character.
size_t ui_fitting_length(const UiContext *ui, const char *text, TextStyle style, float width);
// For a player's own words, which may be of any length: a line is shrunk a little, and then cut with an
// ellipsis.
UiText ui_shorten(const UiContext *ui, const char *text, TextStyle style, float width);
float ui_draw_shortened(const UiContext *ui, const char *text, Face face, LabelStyle style);
// Wraps to `style.fit`, and returns the height that it took.
float ui_draw_paragraph(const UiContext *ui, const char *text, Face face, LabelStyle style);
float ui_paragraph_height(const UiContext *ui, const char *text, Face face, LabelStyle style);
// Wraps to the box, and shrinks the text until it fits. The box replaces the style's `at` and `fit`.
void ui_draw_text_box(const UiContext *ui, const char *text, Face face, LabelStyle style, Rect box);
// The size at which a paragraph fits that height, or else the smallest allowed.
float ui_fitting_text_size(const UiContext *ui, const char *text, Face face, LabelStyle style, float height);

void ui_draw_art(const UiContext *ui, UiArt art, Placement placement);
void ui_draw_art_with_shadow(const UiContext *ui, Sprite *sprite, Placement placement);
// A four-pointed star.
void ui_draw_sparkle(const UiContext *ui, Vec centre, float radius, Colour colour);
void ui_draw_divider(const UiContext *ui, Vec centre, float width);
void ui_draw_dotted_line(const UiContext *ui, float from_x, float to_x, float y);
void ui_draw_ribbon(const UiContext *ui, Rect rect, Colour colour);
// A paper panel with notched corners.
void ui_draw_panel(const UiContext *ui, Rect rect, Colour paper);
// The same with no rule inside its edge, whatever its size.
void ui_draw_plain_panel(const UiContext *ui, Rect rect, Colour paper);
// A panel with a heading and a line or two under it. Returns the y at which its body may start.
float ui_draw_dialog(const UiContext *ui, Rect rect, const char *heading, const char *subheading);
// `share` is from 0 to 1, and is also written under it.
void ui_draw_progress_bar(const UiContext *ui, float share, Vec centre);
// Darkens everything drawn so far.
void ui_dim(const UiContext *ui, float share);
// "A friend can join at", unless only this computer can reach the address.
const char *ui_join_caption(const char *address);
// That caption and the address, on a small panel.
void ui_draw_join_address(const UiContext *ui, const char *address, Vec centre);

// A key cap. `at` is the middle of its left edge. Returns its width.
float ui_draw_key(const UiContext *ui, const char *name, Vec at, Colour paper);
float ui_draw_key_within(const UiContext *ui, const char *name, Vec at, Colour paper, float max_width);
float ui_key_width(const UiContext *ui, const char *name);

// Up to two keys, and what they do.
typedef struct {
    KeyName key, second_key;
    const char *text;
} KeyHint;

float ui_hints_width(const UiContext *ui, const KeyHint *hints, int count);
void ui_draw_hints(const UiContext *ui, const KeyHint *hints, int count, Vec centre, Colour colour);
// The same on a small panel, which is kept on the canvas.
void ui_draw_hint_panel(const UiContext *ui, const KeyHint *hints, int count, Vec centre, Colour paper);

static inline Rect rect_around(Vec centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Rect rect_inset(Rect rect, float by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}
