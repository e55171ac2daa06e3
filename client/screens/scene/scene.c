#include "screens/scene/scene.h"

#include "base/translation.h"
#include "screens/ui/widgets.h"
#include "sim/behaviour.h"

#include <string.h>

// Time enough for any move or fade to finish.
#define AT_ONCE_SECONDS 1000.0F
// Larger than in play, so that faces can be seen.
#define DEFAULT_SCALE 2.0F

enum { WALK_PIXELS_PER_SECOND = 330, REVEAL_LETTERS_PER_SECOND = 55, READ_LETTERS_PER_SECOND = 17 };
enum { FLOOR_Y = 560, TEXT_HEIGHT = 88 };

static Sound sound_called(const char *name)
{
    for (int sound = SOUND_NONE + 1; sound < SOUND_COUNT; sound++)
        if (strcmp(sound_name((Sound)sound), name) == 0)
            return (Sound)sound;
    return SOUND_NONE;
}

// How a puppet appears in a scene.
typedef struct {
    const char *title;
    Colour colour; // of its name tag
    float scale;
} Speaker;

// A rig that is named after a behaviour, with hyphens for its underscores, is described by it.
static Speaker speaker_of(const char *rig)
{
    Speaker speaker = {rig, COLOUR_INK, DEFAULT_SCALE};
    char name[NAME_SIZE];
    SDL_strlcpy(name, rig, sizeof name);
    for (char *hyphen = strchr(name, '-'); hyphen; hyphen = strchr(hyphen, '-'))
        *hyphen = '_';
    const BehaviourCode *behaviour = behaviour_named(name);
    if (strcmp(rig, "tansy") == 0)
        return (Speaker){TR_LATER("Tansy"), RGB(0x2F7F79), DEFAULT_SCALE};
    if (strcmp(rig, "understudy") == 0)
        return (Speaker){TR_LATER("The Understudy"), RGB(0x6B2747), DEFAULT_SCALE};
    if (behaviour && behaviour->text.title)
        speaker.title = behaviour->text.title;
    if (behaviour && behaviour->scene.tag_colour)
        speaker.colour = RGB(behaviour->scene.tag_colour);
    if (behaviour && behaviour->scene.scale_percent)
        speaker.scale = (float)behaviour->scene.scale_percent / 100;
    return speaker;
}

static Sound voice_of(const char *rig)
{
    Sound own = sound_called(ui_format("voice-%s", rig).text);
    return own != SOUND_NONE ? own : SOUND_VOICE_OTHER;
}

// Loads or checks what the step needs, so that a mistake is reported before the scene starts.
static bool prepare_step(Scene *scene, const UiContext *ui, const SceneStep *step, Error *error)
{
    ScenePuppet *puppet = &scene->puppets[step->who];
    const char *who = scene->script.cast[step->who];
    if (step->kind == SCENE_STEP_PLACE && !puppet->rig) {
        puppet->rig = rig_load(ui->canvas, who, speaker_of(who).scale, error);
        return puppet->rig != NULL;
    }
    if (step->kind == SCENE_STEP_POSE && !rig_has_animation(puppet->rig, step->name))
        return error_set(error, "'%s' has no animation '%s'", who, step->name);
    if (step->kind == SCENE_STEP_SOUND && sound_called(step->name) == SOUND_NONE)
        return error_set(error, "there is no sound '%s'", step->name);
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
        const SceneStep *step = &scene->script.steps[index];
        if (!prepare_step(scene, ui, step, error)) {
            scene_skip(scene, ui);
            return error_at(error, "%s:%d", scene->script.file, step->line);
        }
    }
    return true;
}

void scene_close(Scene *scene)
{
    for (int who = 0; who < SCENE_CAST_CAP; who++)
        rig_destroy(scene->puppets[who].rig);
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

bool scene_step_has_text(const SceneStep *step)
{
    return step && step->text[0];
}

// How long its text takes to appear.
static float reveal_seconds(const SceneStep *step)
{
    if (step->kind == SCENE_STEP_PROCLAIM)
        return 2;
    return step->kind == SCENE_STEP_SAY ? (float)strlen(TR(step->text)) / REVEAL_LETTERS_PER_SECOND : 0.3F;
}

static void play_music(const UiContext *ui, const SceneStep *step)
{
    if (ui->audio)
        audio_play_music(ui->audio, strcmp(step->name, "none") == 0 ? "" : step->name);
}

// The music still changes as the scene would have changed it, for example to an ending's fanfare.
void scene_skip(Scene *scene, const UiContext *ui)
{
    for (; !scene_is_over(scene); scene->current++)
        if (scene_current_step(scene)->kind == SCENE_STEP_MUSIC)
            play_music(ui, scene_current_step(scene));
}

static void play_sound(const UiContext *ui, Sound sound)
{
    ui_play_sound(ui, sound);
    if (sound_bus(sound) == BUS_AUDIENCE)
        stage_renderer_excite_audience(ui->stage_renderer,
                                       sound == SOUND_BOO    ? AUDIENCE_BOOS
                                       : sound == SOUND_GASP ? AUDIENCE_LEANS_IN
                                                             : AUDIENCE_CLAPS,
                                       1);
}

// Returns whether it has arrived.
static bool move_puppet(ScenePuppet *puppet, Vec goal, float seconds)
{
    Vec offset = vec_sub(goal, puppet->at);
    float stride = seconds * WALK_PIXELS_PER_SECOND * (puppet->at.y > 0 ? 1.6F : 1);
    if (offset.x != 0)
        puppet->wanted_facing = offset.x < 0 ? -1 : 1;
    bool arrives = vec_length(offset) <= stride;
    puppet->at = arrives ? goal : vec_add(puppet->at, vec_scaled(offset, stride / vec_length(offset)));
    return arrives;
}

// Returns whether the step is done.
static bool play_step(Scene *scene, const UiContext *ui, const SceneStep *step, float seconds,
                      bool auto_advance)
{
    ScenePuppet *puppet = &scene->puppets[step->who];
    switch (step->kind) {
    case SCENE_STEP_SET:
        scene->set = step;
        return true;
    case SCENE_STEP_MUSIC:
        play_music(ui, step);
        return true;
    case SCENE_STEP_SOUND:
        play_sound(ui, sound_called(step->name));
        return true;
    case SCENE_STEP_PLACE:
        *puppet = (ScenePuppet){puppet->rig, true, {step->x, step->y}, 1, 1, "idle", scene->seconds};
        return true;
    case SCENE_STEP_MOVE:
        return move_puppet(puppet, (Vec){step->x, step->y}, seconds);
    case SCENE_STEP_FACE:
        puppet->wanted_facing = step->amount;
        return true;
    case SCENE_STEP_POSE:
        puppet->pose = step->name;
        puppet->posed_at = scene->seconds;
        return true;
    case SCENE_STEP_LIGHTS:
        scene->wanted_light = step->amount;
        return true;
    case SCENE_STEP_WAIT:
        return scene->step_seconds >= step->amount;
    default:
        if (step->kind == SCENE_STEP_SAY && scene->step_seconds < reveal_seconds(step))
            ui_play_sound(ui, voice_of(scene->script.cast[step->who]));
        return auto_advance &&
               scene->step_seconds > 1.5F + (float)strlen(TR(step->text)) / READ_LETTERS_PER_SECOND;
    }
}

static void next_step(Scene *scene)
{
    scene->current++;
    scene->step_seconds = 0;
}

void scene_update(Scene *scene, const UiContext *ui, float seconds, bool auto_advance)
{
    // What the first steps set is there at once, with no fade or turn.
    float fade_seconds = scene->seconds == 0 ? AT_ONCE_SECONDS : seconds;
    scene->step_seconds += seconds;
    for (float left = seconds;
         !scene_is_over(scene) && play_step(scene, ui, scene_current_step(scene), left, auto_advance);
         left = 0)
        next_step(scene);
    scene->seconds += seconds;
    scene->light =
        clamp_float(scene->wanted_light, scene->light - fade_seconds / 2, scene->light + fade_seconds / 2);
    for (ScenePuppet *puppet = scene->puppets; puppet < scene->puppets + SCENE_CAST_CAP; puppet++)
        puppet->facing = clamp_float(puppet->wanted_facing, puppet->facing - fade_seconds * 10,
                                     puppet->facing + fade_seconds * 10);
}

void scene_advance(Scene *scene, const UiContext *ui)
{
    const SceneStep *step = scene_current_step(scene);
    if (step && step->kind == SCENE_STEP_MOVE) {
        move_puppet(&scene->puppets[step->who], (Vec){step->x, step->y}, AT_ONCE_SECONDS);
    } else if (scene_step_has_text(step) && scene->step_seconds >= reveal_seconds(step)) {
        ui_play_sound(ui, SOUND_MENU_MOVE);
        next_step(scene);
    } else if (step && step->kind == SCENE_STEP_SAY) {
        scene->step_seconds = reveal_seconds(step);
    }
}

// ---- Drawing

static void draw_puppet(const Scene *scene, const UiContext *ui, int who)
{
    const ScenePuppet *puppet = &scene->puppets[who];
    const SceneStep *step = scene_current_step(scene);
    const char *animation = puppet->pose;
    bool is_acting = step && step->who == who;
    if (is_acting && step->kind == SCENE_STEP_MOVE)
        animation = "walk";
    else if (is_acting && scene_step_has_text(step) && step->kind != SCENE_STEP_ASIDE &&
             scene->step_seconds < reveal_seconds(step) + 0.4F && strcmp(puppet->pose, "idle") == 0)
        animation = "talk";
    Vec at = {puppet->at.x, FLOOR_Y - puppet->at.y};
    if (puppet->at.y > 0)
        at.y += 6 * sinf(scene->seconds * 2 + (float)who);
    if (strcmp(scene->script.cast[who], "understudy") == 0)
        glove_wire_draw(ui->canvas, at);
    rig_draw(ui->canvas, puppet->rig, animation, (scene->seconds - puppet->posed_at) * TICKS_PER_SECOND,
             (RigPlacement){.at = at,
                            .scale = speaker_of(scene->script.cast[who]).scale,
                            .flip = puppet->facing < 0,
                            .stretch = {fmaxf(0.05F, fabsf(puppet->facing)), 1}});
}

// The text is laid out whole and then uncovered, so that no word jumps to the next line as it appears.
static void draw_revealed_text(const UiContext *ui, const char *text, Face face, LabelStyle style,
                               float share)
{
    style.size = ui_fitting_text_size(ui, text, face, style, TEXT_HEIGHT);
    float line_height = ui_paragraph_height(ui, "M", face, style);
    int lines = (int)roundf(ui_paragraph_height(ui, text, face, style) / line_height);
    float length = text_width(ui->canvas, text, (TextStyle){.face = face, .size = style.size}) + 60;
    style.at.y -= line_height * (float)(lines - 1) / 2;
    for (int line = 0; line < lines; line++) {
        float width =
            share >= 1 ? style.fit : clamp_float(length * share - style.fit * (float)line, 0, style.fit);
        Rect clip =
            canvas_clip(ui->canvas, (Rect){style.at.x - 4, style.at.y + line_height * ((float)line - 0.74F),
                                           width + 8, line_height});
        if (width > 0)
            ui_draw_paragraph(ui, text, face, style);
        canvas_clip(ui->canvas, clip);
    }
}

static void draw_dialogue(const Scene *scene, const UiContext *ui, const SceneStep *step)
{
    const char *text = TR(step->text);
    float share = scene->step_seconds / reveal_seconds(step);
    Rect panel = {220, 588, 840, 118};
    if (step->kind == SCENE_STEP_PROCLAIM) {
        float opacity = canvas_opacity(ui->canvas, ease(share));
        ui_draw_panel(ui, panel, COLOUR_PAPER);
        ui_draw_italic(ui, text, (LabelStyle){{CENTRE_X, 664}, 60, COLOUR_PLUM, ALIGN_CENTRE, 740});
        canvas_opacity(ui->canvas, opacity);
    } else if (step->kind == SCENE_STEP_ASIDE) {
        ui_draw_panel(ui, panel, COLOUR_BUFF);
        ui_draw_text_box(ui, text, FACE_ITALIC,
                         (LabelStyle){.size = 27, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                         rect_around(rect_centre(panel), 760, TEXT_HEIGHT));
    } else {
        Speaker speaker = speaker_of(scene->script.cast[step->who]);
        Vec tag = {clamp_float(scene->puppets[step->who].at.x, panel.x + 140, panel.x + panel.width - 140),
                   panel.y + 2};
        ui_draw_panel(ui, panel, COLOUR_CREAM);
        ui_draw_ribbon(ui, rect_around(tag, 230, 32), speaker.colour);
        ui_draw_label(ui, TR(speaker.title),
                      (LabelStyle){{tag.x, tag.y + 6}, 17, COLOUR_PAPER, ALIGN_CENTRE, 190});
        draw_revealed_text(ui, text, FACE_BOOK,
                           (LabelStyle){{panel.x + 46, 657}, 28, COLOUR_INK, ALIGN_LEFT, 750}, share);
    }
    if (share >= 1)
        ui_draw_art(ui, UI_ART_FIST,
                    (Placement){.at = {panel.x + panel.width + 18 + roundf(3 * sinf(scene->seconds * 5)),
                                       panel.y + 90}});
}

bool scene_render(Scene *scene, const UiContext *ui, Error *error)
{
    if (!stage_renderer_draw_set(ui->stage_renderer, scene->set ? scene->set->name : "rehearsal", ui->seconds,
                                 error)) {
        error_at(error, "%s:%d", scene->script.file, scene->set ? scene->set->line : 1);
        scene->set = NULL;
        scene_skip(scene, ui);
        return false;
    }
    ui_dim(ui, (1 - scene->light) * 0.9F);
    for (int who = scene->script.cast_count - 1; who >= 0; who--)
        if (scene->puppets[who].placed)
            draw_puppet(scene, ui, who);
    stage_renderer_draw_foreground(ui->stage_renderer, ui->seconds);
    if (scene_step_has_text(scene_current_step(scene)))
        draw_dialogue(scene, ui, scene_current_step(scene));
    return true;
}
