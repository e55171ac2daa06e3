// The type, rules, ribbons, cards and key caps that every screen is set in.
#pragma once

#include "draw/shapes.h"
#include "draw/text.h"
#include "screens/kit/kit.h"
#include "screens/kit/phrase.h"

#define COLOUR_FADED RGB(0xA8977F)
#define COLOUR_BUFF RGB(0xE2D0AC)
#define COLOUR_WARNING RGB(0xF2B5A0)
// For print_dim.
#define DIM_BEHIND_CARD 0.45F

enum { CENTRE_X = CANVAS_WIDTH / 2 };

// Where and how a line of text is set.
typedef struct {
    Vec at; // on its baseline
    float size;
    Colour colour;
    Align align;
    float fit; // a wider line is shrunk to this, unless it is 0
} Slug;

// Each of these sets one line and returns its width.
float print_label(const Kit *kit, const char *text, Slug slug);
float print_italic(const Kit *kit, const char *text, Slug slug);
float print_figures(const Kit *kit, const char *text, Slug slug);
// Wraps to `slug.fit`, and returns the height that it took.
float print_paragraph(const Kit *kit, const char *text, Face face, Slug slug);
float print_paragraph_height(const Kit *kit, const char *text, Face face, Slug slug);
// Wraps to the box, and shrinks until it fits there. The box takes the place of the slug's `at` and `fit`.
// What still does not fit, here or anywhere, is counted by draw/proof.h.
void print_within(const Kit *kit, const char *text, Face face, Slug slug, Rect box);
// The size that it would choose.
float print_size_within(const Kit *kit, const char *text, Face face, Slug slug, float height);

void print_art(const Kit *kit, Print print, Placing placing);
// With the shadow that lifts it off the stage.
void print_lifted(const Kit *kit, Art *art, Placing placing);
// A four-pointed star.
void print_spark(const Kit *kit, Vec centre, float radius, Colour colour);
void print_rule(const Kit *kit, Vec centre, float width);
// A row of dots.
void print_leader(const Kit *kit, float from_x, float to_x, float y);
void print_ribbon(const Kit *kit, Rect rect, Colour colour);
// A ticket of any size, with punched corners.
void print_card(const Kit *kit, Rect rect, Colour paper);
// A card with a heading and a line or two under it. Returns the y at which its body may start.
float print_notice(const Kit *kit, Rect rect, const char *heading, const char *aside);
// Darkens all that has been drawn.
void print_dim(const Kit *kit, float share);

// Where a friend can join, on a slip.
void print_invitation(const Kit *kit, const char *address, Vec centre);

// `at` is the middle of its left edge. Returns its width.
float print_key(const Kit *kit, const char *name, Vec at, Colour paper);
float print_key_within(const Kit *kit, const char *name, Vec at, Colour paper, float widest);
float print_key_width(const Kit *kit, const char *name);

// Up to two keys, and what they do.
typedef struct {
    KeyName key, second_key;
    const char *words;
} Hint;

float print_hints_width(const Kit *kit, const Hint *hints, int count);
void print_hints(const Kit *kit, const Hint *hints, int count, Vec centre, Colour colour);
// The same on a slip of paper, kept within the curtains.
void print_slip(const Kit *kit, const Hint *hints, int count, Vec centre, Colour paper);

static inline Rect rect_around(Vec centre, float width, float height)
{
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Rect rect_inset(Rect rect, float by)
{
    return (Rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline bool rect_holds(Rect rect, Vec point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}
