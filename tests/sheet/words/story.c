// The scenes' cards, and the stages' titles and signs.
#include "sheet/words/setter.h"

#include "screens/hud/parts.h"
#include "screens/scene/scene.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static bool is_new_line(const SceneStep *step, bool seen[SCENE_STEP_CAP])
{
    bool *line = &seen[step->line % SCENE_STEP_CAP];
    if (!scene_step_has_text(step) || *line)
        return false;
    return *line = true;
}

static void set_scene(Setter *setter, Scene *scene, const char *name)
{
    // Between them, these take every branch.
    static const Run RUNS[] = {{0}, {.hits_taken = 3}, {.jeers = 60, .second_house = true}};
    bool seen[SCENE_STEP_CAP] = {false};
    for (int run = 0; run < COUNT_OF(RUNS) && !setter->error.text[0]; run++) {
        scene_open(scene, &setter->kit, name, &RUNS[run], &setter->error);
        while (!scene_is_over(scene)) {
            scene_update(scene, &setter->kit, 10, false);
            const SceneStep *step = scene_current_step(scene);
            if (!step || !scene_step_has_text(step))
                continue;
            scene->step_seconds = 10;
            if (is_new_line(step, seen) && scene_render(scene, &setter->kit, &setter->error))
                setter_hand_over(setter, name, step->line);
            scene_advance(scene, &setter->kit);
        }
        scene_close(scene);
    }
}

static bool find_shipped(Setter *setter, const char *pattern, int flags, glob_t *files)
{
    return glob(path_shipped(pattern).text, flags, NULL, files) == 0 ||
           error_set(&setter->error, "nothing matches %s", pattern);
}

void set_words_of_scenes(Setter *setter)
{
    Scene *scene = calloc(1, sizeof *scene);
    glob_t files = {0};
    if (!scene)
        error_set(&setter->error, "out of memory");
    else if (find_shipped(setter, "scripts/*.lua", 0, &files))
        for (size_t i = 0; i < files.gl_pathc; i++) {
            char *name = strrchr(files.gl_pathv[i], '/') + 1;
            *strrchr(name, '.') = '\0';
            set_scene(setter, scene, name);
        }
    globfree(&files);
    free(scene);
}

static void set_stage(Setter *setter, const Level *level)
{
    HudState state = setter_raise_curtain(setter, level);
    UiText kind = ui_format("sign-%s", level->name);
    hud_draw(&(Hud){0}, &setter->kit, &state);
    setter_hand_over(setter, ui_format("title-%s", level->name).text, 0);
    for (int32_t thing = 0; thing < level->thing_count; thing++) {
        if (!level->texts[thing].text[0])
            continue;
        setter->frame.tableau.tansy.using = thing;
        key_hints_draw_for_hero(&setter->kit, &state);
        setter_hand_over(setter, kind.text, thing);
    }
}

void set_words_of_stages(Setter *setter)
{
    glob_t files = {0};
    if (find_shipped(setter, "levels/*.tmj", 0, &files))
        glob(path_shipped("levels/*/*.tmj").text, GLOB_APPEND, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc && !setter->error.text[0]; i++) {
        Content *branch = content_fork(setter->content, 0, &setter->error);
        const Level *level = branch ? content_find_or_load(branch, files.gl_pathv[i], &setter->error) : NULL;
        // The rehearsal has no signs, and its title is never shown.
        if (level && level->hash != branch->playlist.rehearsal->hash)
            set_stage(setter, level);
        if (branch)
            content_destroy(branch);
    }
    globfree(&files);
}
