// A scene as it is seen: the set, the figures, and the card of words.
#include "screens/scene/scene.h"

#include "base/translation.h"
#include "screens/scene/speakers.h"
#include "screens/ui/widgets.h"

#include <string.h>

enum { FLOOR_Y = 560, WORDS_HEIGHT = 88 };

static void draw_figure(const Scene *scene, const UiContext *ui, int who)
{
    const Figure *figure = &scene->figures[who];
    const SceneStep *direction = scene_current_step(scene);
    const char *animation = figure->pose;
    bool directed = direction && direction->who == who;
    if (directed && direction->kind == SCENE_STEP_MOVE)
        animation = "walk";
    else if (directed && scene_step_has_text(direction) && direction->kind != SCENE_STEP_ASIDE &&
             scene->spent < scene_step_reveal_seconds(direction) + 0.4F && strcmp(figure->pose, "idle") == 0)
        animation = "talk";
    Vec at = {figure->at.x, FLOOR_Y - figure->at.y};
    if (figure->at.y > 0)
        at.y += 6 * sinf(scene->seconds * 2 + (float)who);
    if (strcmp(scene->script.cast[who], "understudy") == 0)
        glove_wire_draw(ui->canvas, at);
    rig_draw(ui->canvas, figure->rig, animation, (scene->seconds - figure->posed_at) * TICKS_PER_SECOND,
             (RigPlacement){.at = at,
                            .scale = speaker_scale(scene->script.cast[who]),
                            .flip = figure->facing < 0,
                            .stretch = {fmaxf(0.05F, fabsf(figure->facing)), 1}});
}

// The lines are laid out whole and then uncovered, so that no word jumps as it is set.
static void draw_words(const UiContext *ui, const char *words, Face face, LabelStyle slug, float share)
{
    slug.size = ui_fitting_text_size(ui, words, face, slug, WORDS_HEIGHT);
    float leading = ui_paragraph_height(ui, "M", face, slug);
    int lines = (int)roundf(ui_paragraph_height(ui, words, face, slug) / leading);
    float length = text_width(ui->canvas, words, (TextStyle){.face = face, .size = slug.size}) + 60;
    slug.at.y -= leading * (float)(lines - 1) / 2;
    for (int line = 0; line < lines; line++) {
        float width =
            share >= 1 ? slug.fit : clamp_float(length * share - slug.fit * (float)line, 0, slug.fit);
        Rect clip = canvas_clip(ui->canvas, (Rect){slug.at.x - 4, slug.at.y + leading * ((float)line - 0.74F),
                                                   width + 8, leading});
        if (width > 0)
            ui_draw_paragraph(ui, words, face, slug);
        canvas_clip(ui->canvas, clip);
    }
}

static void draw_card(const Scene *scene, const UiContext *ui, const SceneStep *direction)
{
    const char *words = TR(direction->text);
    float share = scene->spent / scene_step_reveal_seconds(direction);
    Rect card = {220, 588, 840, 118};
    if (direction->kind == SCENE_STEP_PROCLAIM) {
        float opacity = canvas_opacity(ui->canvas, ease(share));
        ui_draw_panel(ui, card, COLOUR_PAPER);
        ui_draw_italic(ui, words, (LabelStyle){{CENTRE_X, 664}, 60, COLOUR_PLUM, ALIGN_CENTRE, 740});
        canvas_opacity(ui->canvas, opacity);
    } else if (direction->kind == SCENE_STEP_ASIDE) {
        ui_draw_panel(ui, card, COLOUR_BUFF);
        ui_draw_text_box(ui, words, FACE_ITALIC,
                         (LabelStyle){.size = 27, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                         rect_around(rect_centre(card), 760, WORDS_HEIGHT));
    } else {
        Speaker speaker = speaker_of(scene->script.cast[direction->who]);
        Vec tab = {clamp_float(scene->figures[direction->who].at.x, card.x + 140, card.x + card.width - 140),
                   card.y + 2};
        ui_draw_panel(ui, card, COLOUR_CREAM);
        ui_draw_ribbon(ui, rect_around(tab, 230, 32), speaker.colour);
        ui_draw_label(ui, TR(speaker.title),
                      (LabelStyle){{tab.x, tab.y + 6}, 17, COLOUR_PAPER, ALIGN_CENTRE, 190});
        draw_words(ui, words, FACE_BOOK, (LabelStyle){{card.x + 46, 657}, 28, COLOUR_INK, ALIGN_LEFT, 750},
                   share);
    }
    if (share >= 1)
        ui_draw_art(ui, UI_ART_FIST,
                    (Placement){.at = {card.x + card.width + 18 + roundf(3 * sinf(scene->seconds * 5)),
                                       card.y + 90}});
}

bool scene_render(Scene *scene, const UiContext *ui, Error *error)
{
    if (!stage_renderer_draw_set(ui->theatre, scene->set ? scene->set->name : "rehearsal", ui->seconds,
                                 error)) {
        error_at(error, "%s:%d", scene->script.file, scene->set ? scene->set->line : 1);
        scene->set = NULL;
        scene_skip(scene, ui);
        return false;
    }
    ui_dim(ui, (1 - scene->light) * 0.9F);
    for (int who = scene->script.cast_count - 1; who >= 0; who--)
        if (scene->figures[who].placed)
            draw_figure(scene, ui, who);
    stage_renderer_draw_foreground(ui->theatre, ui->seconds);
    if (scene_step_has_text(scene_current_step(scene)))
        draw_card(scene, ui, scene_current_step(scene));
    return true;
}
