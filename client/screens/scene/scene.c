#include "screens/scene/scene.h"

#include "base/translation.h"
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

static bool prepare_direction(Scene *scene, const UiContext *ui, const SceneStep *direction, Error *error)
{
    Figure *figure = &scene->figures[direction->who];
    const char *who = scene->script.cast[direction->who];
    if (direction->kind == SCENE_STEP_PLACE && !figure->rig) {
        figure->rig = rig_load(ui->canvas, who, speaker_scale(who), error);
        return figure->rig != NULL;
    }
    if (direction->kind == SCENE_STEP_POSE && !rig_has_animation(figure->rig, direction->name))
        return error_set(error, "'%s' has no animation '%s'", who, direction->name);
    if (direction->kind == SCENE_STEP_SOUND && sound_called(direction->name) == SOUND_NONE)
        return error_set(error, "there is no sound '%s'", direction->name);
    return true;
}

bool scene_open(Scene *scene, const UiContext *ui, const char *name, const Run *run, Error *error)
{
    scene_close(scene);
    error->text[0] = '\0';
    if (!scene_script_load(name, run, &scene->script, error))
        return false;
    scene->light = scene->wanted_light = 1;
    for (int index = 0; index < scene->script.count; index++) {
        const SceneStep *direction = &scene->script.steps[index];
        if (!prepare_direction(scene, ui, direction, error)) {
            scene_skip(scene, ui);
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

bool scene_is_over(const Scene *scene)
{
    return scene->current >= scene->script.count;
}

const SceneStep *scene_current_step(const Scene *scene)
{
    return scene_is_over(scene) ? NULL : &scene->script.steps[scene->current];
}

bool scene_step_has_text(const SceneStep *direction)
{
    return direction && direction->text[0];
}

float scene_step_reveal_seconds(const SceneStep *direction)
{
    if (direction->kind == SCENE_STEP_PROCLAIM)
        return 2;
    return direction->kind == SCENE_STEP_SAY ? (float)strlen(TR(direction->text)) / SET_LETTERS_PER_SECOND
                                             : 0.3F;
}

static void call_music(const UiContext *ui, const SceneStep *direction)
{
    if (ui->audio)
        audio_play_music(ui->audio, strcmp(direction->name, "none") == 0 ? "" : direction->name);
}

// The band is left playing what the scene would have left it playing, such as an ending's sting.
void scene_skip(Scene *scene, const UiContext *ui)
{
    for (; !scene_is_over(scene); scene->current++)
        if (scene_current_step(scene)->kind == SCENE_STEP_MUSIC)
            call_music(ui, scene_current_step(scene));
}

static void make_sound(const UiContext *ui, Sound sound)
{
    ui_play_sound(ui, sound);
    if (sound_bus(sound) == BUS_HOUSE)
        stage_renderer_excite_audience(ui->theatre,
                                       sound == SOUND_BOO    ? AUDIENCE_BOOS
                                       : sound == SOUND_GASP ? AUDIENCE_LEANS_IN
                                                             : AUDIENCE_CLAPS,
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
static bool play_direction(Scene *scene, const UiContext *ui, const SceneStep *direction, float seconds,
                           bool unattended)
{
    Figure *figure = &scene->figures[direction->who];
    switch (direction->kind) {
    case SCENE_STEP_SET:
        scene->set = direction;
        return true;
    case SCENE_STEP_MUSIC:
        call_music(ui, direction);
        return true;
    case SCENE_STEP_SOUND:
        make_sound(ui, sound_called(direction->name));
        return true;
    case SCENE_STEP_PLACE:
        *figure = (Figure){figure->rig, true, {direction->x, direction->y}, 1, 1, "idle", scene->seconds};
        return true;
    case SCENE_STEP_MOVE:
        return move_figure(figure, (Vec){direction->x, direction->y}, seconds);
    case SCENE_STEP_FACE:
        figure->faces = direction->amount;
        return true;
    case SCENE_STEP_POSE:
        figure->pose = direction->name;
        figure->posed_at = scene->seconds;
        return true;
    case SCENE_STEP_LIGHTS:
        scene->wanted_light = direction->amount;
        return true;
    case SCENE_STEP_WAIT:
        return scene->spent >= direction->amount;
    default:
        if (direction->kind == SCENE_STEP_SAY && scene->spent < scene_step_reveal_seconds(direction))
            ui_play_sound(ui, speaker_of(scene->script.cast[direction->who]).voice);
        return unattended &&
               scene->spent > 1.5F + (float)strlen(TR(direction->text)) / READ_LETTERS_PER_SECOND;
    }
}

static void next_direction(Scene *scene)
{
    scene->current++;
    scene->spent = 0;
}

void scene_update(Scene *scene, const UiContext *ui, float seconds, bool unattended)
{
    // Whatever is set before the curtain rises is there at once.
    float eased = scene->seconds == 0 ? AT_ONCE_SECONDS : seconds;
    scene->spent += seconds;
    for (float left = seconds;
         !scene_is_over(scene) && play_direction(scene, ui, scene_current_step(scene), left, unattended);
         left = 0)
        next_direction(scene);
    scene->seconds += seconds;
    scene->light = clamp_float(scene->wanted_light, scene->light - eased / 2, scene->light + eased / 2);
    for (Figure *figure = scene->figures; figure < scene->figures + SCENE_CAST_CAP; figure++)
        figure->facing = clamp_float(figure->faces, figure->facing - eased * 10, figure->facing + eased * 10);
}

void scene_advance(Scene *scene, const UiContext *ui)
{
    const SceneStep *direction = scene_current_step(scene);
    if (direction && direction->kind == SCENE_STEP_MOVE) {
        move_figure(&scene->figures[direction->who], (Vec){direction->x, direction->y}, AT_ONCE_SECONDS);
    } else if (scene_step_has_text(direction) && scene->spent >= scene_step_reveal_seconds(direction)) {
        ui_play_sound(ui, SOUND_MENU_MOVE);
        next_direction(scene);
    } else if (direction && direction->kind == SCENE_STEP_SAY) {
        scene->spent = scene_step_reveal_seconds(direction);
    }
}
