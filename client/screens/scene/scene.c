#include "screens/scene/scene.h"

#include "base/words.h"
#include "screens/scene/speakers.h"

#include <string.h>

// Time enough for any move or fade to finish.
#define AT_ONCE_SECONDS 1000.0F

enum { WALK_PIXELS_PER_SECOND = 330, SET_LETTERS_PER_SECOND = 55, READ_LETTERS_PER_SECOND = 17 };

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
        figure->rig = rig_load(kit->canvas, who, speaker_scale(who), error);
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
            scene_skip(scene, kit);
            return error_at(error, "%s:%d", scene->script.file, direction->line);
        }
    }
    return true;
}

void scene_close(Scene *scene)
{
    for (int who = 0; who < SCENE_CAST_CAP; who++)
        rig_destroy(scene->figures[who].rig);
    memset(scene, 0, sizeof *scene);
}

bool scene_over(const Scene *scene)
{
    return scene->current >= scene->script.count;
}

const Direction *scene_direction(const Scene *scene)
{
    return scene_over(scene) ? NULL : &scene->script.directions[scene->current];
}

bool direction_has_words(const Direction *direction)
{
    return direction && direction->words[0];
}

float direction_setting_seconds(const Direction *direction)
{
    if (direction->kind == DIRECTION_PROCLAIM)
        return 2;
    return direction->kind == DIRECTION_SAY ? (float)strlen(TR(direction->words)) / SET_LETTERS_PER_SECOND
                                            : 0.3F;
}

static void call_music(const Kit *kit, const Direction *direction)
{
    if (kit->audio)
        audio_play(kit->audio, strcmp(direction->name, "none") == 0 ? "" : direction->name);
}

// The band is left playing what the scene would have left it playing, such as an ending's sting.
void scene_skip(Scene *scene, const Kit *kit)
{
    for (; !scene_over(scene); scene->current++)
        if (scene_direction(scene)->kind == DIRECTION_MUSIC)
            call_music(kit, scene_direction(scene));
}

static void make_sound(const Kit *kit, Sound sound)
{
    kit_sound(kit, sound);
    if (sound_bus(sound) == BUS_HOUSE)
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
    float stride = seconds * WALK_PIXELS_PER_SECOND * (figure->at.y > 0 ? 1.6F : 1);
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
        call_music(kit, direction);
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
        if (direction->kind == DIRECTION_SAY && scene->spent < direction_setting_seconds(direction))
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
    float eased = scene->seconds == 0 ? AT_ONCE_SECONDS : seconds;
    scene->spent += seconds;
    for (float left = seconds;
         !scene_over(scene) && play_direction(scene, kit, scene_direction(scene), left, unattended); left = 0)
        next_direction(scene);
    scene->seconds += seconds;
    scene->light = clamp_float(scene->wanted_light, scene->light - eased / 2, scene->light + eased / 2);
    for (Figure *figure = scene->figures; figure < scene->figures + SCENE_CAST_CAP; figure++)
        figure->facing = clamp_float(figure->faces, figure->facing - eased * 10, figure->facing + eased * 10);
}

void scene_hurry(Scene *scene, const Kit *kit)
{
    const Direction *direction = scene_direction(scene);
    if (direction && direction->kind == DIRECTION_MOVE) {
        move_figure(&scene->figures[direction->who], (Vec){direction->x, direction->y}, AT_ONCE_SECONDS);
    } else if (direction_has_words(direction) && scene->spent >= direction_setting_seconds(direction)) {
        kit_sound(kit, SOUND_MENU_MOVE);
        next_direction(scene);
    } else if (direction && direction->kind == DIRECTION_SAY) {
        scene->spent = direction_setting_seconds(direction);
    }
}
