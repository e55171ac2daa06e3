// A scene as it is seen: the set, the figures, and the card of words.
#include "screens/scene/scene.h"

#include "base/words.h"
#include "screens/kit/print.h"
#include "screens/scene/speakers.h"

#include <string.h>

enum { FLOOR_Y = 560, WORDS_HEIGHT = 88 };

static void draw_figure(const Scene *scene, const Kit *kit, int who)
{
    const Figure *figure = &scene->figures[who];
    const Direction *direction = scene_direction(scene);
    const char *animation = figure->pose;
    bool directed = direction && direction->who == who;
    if (directed && direction->kind == DIRECTION_MOVE)
        animation = "walk";
    else if (directed && direction_has_words(direction) && direction->kind != DIRECTION_ASIDE &&
             scene->spent < direction_setting_seconds(direction) + 0.4F && strcmp(figure->pose, "idle") == 0)
        animation = "talk";
    Vec at = {figure->at.x, FLOOR_Y - figure->at.y};
    if (figure->at.y > 0)
        at.y += 6 * sinf(scene->seconds * 2 + (float)who);
    if (strcmp(scene->script.cast[who], "understudy") == 0)
        glove_wire_draw(kit->canvas, at);
    rig_draw(kit->canvas, figure->rig, animation, (scene->seconds - figure->posed_at) * TICKS_PER_SECOND,
             (Staging){.at = at,
                       .scale = speaker_scale(scene->script.cast[who]),
                       .flip = figure->facing < 0,
                       .stretch = {fmaxf(0.05F, fabsf(figure->facing)), 1}});
}

// The lines are laid out whole and then uncovered, so that no word jumps as it is set.
static void draw_words(const Kit *kit, const char *words, Face face, Slug slug, float share)
{
    slug.size = print_size_within(kit, words, face, slug, WORDS_HEIGHT);
    float leading = print_paragraph_height(kit, "M", face, slug);
    int lines = (int)roundf(print_paragraph_height(kit, words, face, slug) / leading);
    float length = text_width(kit->canvas, words, (TextStyle){.face = face, .size = slug.size}) + 60;
    slug.at.y -= leading * (float)(lines - 1) / 2;
    for (int line = 0; line < lines; line++) {
        float width =
            share >= 1 ? slug.fit : clamp_float(length * share - slug.fit * (float)line, 0, slug.fit);
        Rect clip =
            canvas_clip(kit->canvas, (Rect){slug.at.x - 4, slug.at.y + leading * ((float)line - 0.74F),
                                            width + 8, leading});
        if (width > 0)
            print_paragraph(kit, words, face, slug);
        canvas_clip(kit->canvas, clip);
    }
}

static void draw_card(const Scene *scene, const Kit *kit, const Direction *direction)
{
    const char *words = TR(direction->words);
    float share = scene->spent / direction_setting_seconds(direction);
    Rect card = {220, 588, 840, 118};
    if (direction->kind == DIRECTION_PROCLAIM) {
        float opacity = canvas_opacity(kit->canvas, ease(share));
        print_card(kit, card, COLOUR_PAPER);
        print_italic(kit, words, (Slug){{CENTRE_X, 664}, 60, COLOUR_PLUM, ALIGN_CENTRE, 740});
        canvas_opacity(kit->canvas, opacity);
    } else if (direction->kind == DIRECTION_ASIDE) {
        print_card(kit, card, COLOUR_BUFF);
        print_within(kit, words, FACE_ITALIC,
                     (Slug){.size = 27, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                     rect_around(rect_centre(card), 760, WORDS_HEIGHT));
    } else {
        Speaker speaker = speaker_of(scene->script.cast[direction->who]);
        Vec tab = {clamp_float(scene->figures[direction->who].at.x, card.x + 140, card.x + card.width - 140),
                   card.y + 2};
        print_card(kit, card, COLOUR_CREAM);
        print_ribbon(kit, rect_around(tab, 230, 32), speaker.colour);
        print_label(kit, TR(speaker.title), (Slug){{tab.x, tab.y + 6}, 17, COLOUR_PAPER, ALIGN_CENTRE, 190});
        draw_words(kit, words, FACE_BOOK, (Slug){{card.x + 46, 657}, 28, COLOUR_INK, ALIGN_LEFT, 750}, share);
    }
    if (share >= 1)
        print_art(
            kit, PRINT_FIST,
            (Placing){.at = {card.x + card.width + 18 + roundf(3 * sinf(scene->seconds * 5)), card.y + 90}});
}

bool scene_show(Scene *scene, const Kit *kit, Error *error)
{
    if (!theatre_draw_set(kit->theatre, scene->set ? scene->set->name : "rehearsal", kit->seconds, error)) {
        error_at(error, "%s:%d", scene->script.file, scene->set ? scene->set->line : 1);
        scene->set = NULL;
        scene_skip(scene, kit);
        return false;
    }
    print_dim(kit, (1 - scene->light) * 0.9F);
    for (int who = scene->script.cast_count - 1; who >= 0; who--)
        if (scene->figures[who].placed)
            draw_figure(scene, kit, who);
    theatre_draw_front(kit->theatre, kit->seconds);
    if (direction_has_words(scene_direction(scene)))
        draw_card(scene, kit, scene_direction(scene));
    return true;
}
