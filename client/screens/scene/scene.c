#include "screens/scene/scene.h"

#include "base/words.h"
#include "screens/print.h"

#include <string.h>

enum { FLOOR_Y = 560, WALK_SPEED = 330, LETTERS_PER_SECOND = 55, READ_LETTERS_PER_SECOND = 17 };

typedef struct {
    const char *rig, *title;
    Sound voice;
    Colour colour;
} Speaker;

static Speaker speaker_of(const char *rig)
{
    static const Speaker SPEAKERS[] = {
        {"tansy", TR_LATER("Tansy"), SOUND_VOICE_TANSY, RGB_INIT(0x2F7F79)},
        {"understudy", TR_LATER("The Understudy"), SOUND_VOICE_UNDERSTUDY, RGB_INIT(0x6B2747)},
        {"metronome", TR_LATER("The Metronome"), SOUND_VOICE_METRONOME, RGB_INIT(0x7A4526)},
        {"clacker", TR_LATER("A Clacker"), SOUND_VOICE_OTHER, RGB_INIT(0xB8402F)},
    };
    for (int i = 0; i < COUNT_OF(SPEAKERS); i++)
        if (strcmp(SPEAKERS[i].rig, rig) == 0)
            return SPEAKERS[i];
    return (Speaker){rig, rig, SOUND_VOICE_OTHER, COLOUR_INK};
}

// Larger than in play, so that faces can be read; the Metronome must still fit under the valance.
static float scale_of(const char *rig)
{
    return strcmp(rig, "metronome") == 0 ? 1.55F : 2;
}

static Sound sound_called(const char *name)
{
    for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
        if (strcmp(sound_name((Sound)sound), name) == 0)
            return (Sound)sound;
    return SOUND_NONE;
}

static bool prepare_direction(Scene *scene, const Kit *kit, const Direction *direction, Error *error)
{
    Figure *figure = &scene->figures[direction->who];
    const char *who = scene->script.cast[direction->who];
    if (direction->kind == DIRECTION_PLACE && !figure->rig) {
        figure->rig = rig_load(kit->canvas, who, scale_of(who), error);
        return figure->rig != NULL;
    }
    if (direction->kind == DIRECTION_POSE && !rig_has(figure->rig, direction->name))
        return error_set(error, "'%s' has no animation '%s'", who, direction->name);
    if (direction->kind == DIRECTION_SOUND && sound_called(direction->name) == SOUND_NONE)
        return error_set(error, "there is no sound '%s'", direction->name);
    return true;
}

bool scene_open(Scene *scene, const Kit *kit, const char *name, const Run *run, Error *error)
{
    scene_close(scene);
    error->text[0] = '\0';
    if (!script_load(name, run, &scene->script, error))
        return false;
    scene->light = scene->wanted_light = 1;
    for (int index = 0; index < scene->script.count; index++) {
        const Direction *direction = &scene->script.directions[index];
        if (!prepare_direction(scene, kit, direction, error)) {
            scene_skip(scene);
            return error_at(error, "%s:%d", scene->script.file, direction->line);
        }
    }
    return true;
}

void scene_close(Scene *scene)
{
    for (int who = 0; who < SCENE_CAST_CAP; who++)
        if (scene->figures[who].rig)
            rig_destroy(scene->figures[who].rig);
    memset(scene, 0, sizeof *scene);
}

bool scene_over(const Scene *scene)
{
    return scene->current >= scene->script.count;
}

void scene_skip(Scene *scene)
{
    scene->current = scene->script.count;
}

static const Direction *current_direction(const Scene *scene)
{
    return scene_over(scene) ? NULL : &scene->script.directions[scene->current];
}

static bool has_words(const Direction *direction)
{
    return direction && direction->words[0];
}

static float setting_seconds(const Direction *direction)
{
    if (direction->kind == DIRECTION_PROCLAIM)
        return 2;
    return direction->kind == DIRECTION_SAY ? (float)strlen(TR(direction->words)) / LETTERS_PER_SECOND : 0.3F;
}

static void make_sound(const Kit *kit, Sound sound)
{
    kit_sound(kit, sound);
    if (sound_desk(sound) == DESK_HOUSE)
        theatre_stir_house(kit->theatre,
                           sound == SOUND_BOO    ? HOUSE_BOOS
                           : sound == SOUND_GASP ? HOUSE_LEANS_IN
                                                 : HOUSE_CLAPS,
                           1);
}

// Returns whether it has arrived.
static bool move_figure(Figure *figure, Vec goal, float seconds)
{
    Vec way = vec_sub(goal, figure->at);
    float stride = seconds * WALK_SPEED * (figure->at.y > 0 ? 1.6F : 1);
    if (way.x != 0)
        figure->faces = way.x < 0 ? -1 : 1;
    bool arrives = vec_length(way) <= stride;
    figure->at = arrives ? goal : vec_add(figure->at, vec_scaled(way, stride / vec_length(way)));
    return arrives;
}

// Returns whether the direction is done.
static bool play_direction(Scene *scene, const Kit *kit, const Direction *direction, float seconds,
                           bool unattended)
{
    Figure *figure = &scene->figures[direction->who];
    switch (direction->kind) {
    case DIRECTION_SET:
        scene->set = direction;
        return true;
    case DIRECTION_MUSIC:
        if (kit->audio)
            audio_play(kit->audio, strcmp(direction->name, "none") == 0 ? "" : direction->name);
        return true;
    case DIRECTION_SOUND:
        make_sound(kit, sound_called(direction->name));
        return true;
    case DIRECTION_PLACE:
        *figure = (Figure){figure->rig, true, {direction->x, direction->y}, 1, 1, "idle", scene->seconds};
        return true;
    case DIRECTION_MOVE:
        return move_figure(figure, (Vec){direction->x, direction->y}, seconds);
    case DIRECTION_FACE:
        figure->faces = direction->amount;
        return true;
    case DIRECTION_POSE:
        figure->pose = direction->name;
        figure->posed_at = scene->seconds;
        return true;
    case DIRECTION_LIGHTS:
        scene->wanted_light = direction->amount;
        return true;
    case DIRECTION_WAIT:
        return scene->spent >= direction->amount;
    default:
        if (direction->kind == DIRECTION_SAY && scene->spent < setting_seconds(direction))
            kit_sound(kit, speaker_of(scene->script.cast[direction->who]).voice);
        return unattended &&
               scene->spent > 1.5F + (float)strlen(TR(direction->words)) / READ_LETTERS_PER_SECOND;
    }
}

static void next_direction(Scene *scene)
{
    scene->current++;
    scene->spent = 0;
}

void scene_play(Scene *scene, const Kit *kit, float seconds, bool unattended)
{
    // Whatever is set before the curtain rises is there at once.
    float eased = scene->seconds == 0 ? 1000 : seconds;
    scene->spent += seconds;
    for (float left = seconds;
         !scene_over(scene) && play_direction(scene, kit, current_direction(scene), left, unattended);
         left = 0)
        next_direction(scene);
    scene->seconds += seconds;
    scene->light = clamp_float(scene->wanted_light, scene->light - eased / 2, scene->light + eased / 2);
    for (Figure *figure = scene->figures; figure < scene->figures + SCENE_CAST_CAP; figure++)
        figure->facing = clamp_float(figure->faces, figure->facing - eased * 10, figure->facing + eased * 10);
}

void scene_hurry(Scene *scene, const Kit *kit)
{
    const Direction *direction = current_direction(scene);
    if (direction && direction->kind == DIRECTION_MOVE) {
        move_figure(&scene->figures[direction->who], (Vec){direction->x, direction->y}, 1000);
    } else if (has_words(direction) && scene->spent >= setting_seconds(direction)) {
        kit_sound(kit, SOUND_MENU_MOVE);
        next_direction(scene);
    } else if (direction && direction->kind == DIRECTION_SAY) {
        scene->spent = setting_seconds(direction);
    }
}

static void draw_figure(const Scene *scene, const Kit *kit, int who)
{
    const Figure *figure = &scene->figures[who];
    const Direction *direction = current_direction(scene);
    const char *animation = figure->pose;
    if (direction && direction->who == who && direction->kind == DIRECTION_MOVE)
        animation = "walk";
    else if (has_words(direction) && direction->who == who && direction->kind != DIRECTION_ASIDE &&
             scene->spent < setting_seconds(direction) + 0.4F && strcmp(figure->pose, "idle") == 0)
        animation = "talk";
    Vec at = {figure->at.x, FLOOR_Y - figure->at.y};
    if (figure->at.y > 0)
        at.y += 6 * sinf(scene->seconds * 2 + (float)who);
    if (strcmp(scene->script.cast[who], "understudy") == 0)
        apron_draw_wire(kit->canvas, at);
    rig_draw(kit->canvas, figure->rig, animation, (scene->seconds - figure->posed_at) * TICKS_PER_SECOND,
             (Staging){.at = at,
                       .scale = scale_of(scene->script.cast[who]),
                       .flip = figure->facing < 0,
                       .stretch = {fmaxf(0.05F, fabsf(figure->facing)), 1}});
}

// The lines are laid out whole and then uncovered, so that no word jumps as it is set.
static void draw_words(const Kit *kit, const char *words, Face face, Slug slug, float share)
{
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
    float share = scene->spent / setting_seconds(direction);
    Rect card = {220, 588, 840, 118};
    if (direction->kind == DIRECTION_PROCLAIM) {
        float opacity = canvas_opacity(kit->canvas, ease(share));
        print_card(kit, card, COLOUR_PAPER);
        print_italic(kit, words, (Slug){{CENTRE_X, 664}, 60, COLOUR_PLUM, ALIGN_CENTRE, 740});
        canvas_opacity(kit->canvas, opacity);
    } else if (direction->kind == DIRECTION_ASIDE) {
        Slug slug = {{CENTRE_X, 655}, 27, COLOUR_PLUM, ALIGN_CENTRE, 740};
        slug.at.y -= (print_paragraph_height(kit, words, FACE_ITALIC, slug) -
                      print_paragraph_height(kit, "M", FACE_ITALIC, slug)) /
                     2;
        print_card(kit, card, COLOUR_BUFF);
        print_paragraph(kit, words, FACE_ITALIC, slug);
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
        scene_skip(scene);
        return false;
    }
    print_dim(kit, (1 - scene->light) * 0.9F);
    for (int who = scene->script.cast_count - 1; who >= 0; who--)
        if (scene->figures[who].placed)
            draw_figure(scene, kit, who);
    theatre_draw_front(kit->theatre, kit->seconds);
    if (has_words(current_direction(scene)))
        draw_card(scene, kit, current_direction(scene));
    return true;
}
