// The scenes' cards, and the stages' titles and signs.
#include "sheet/galleys/forme.h"

#include "screens/hud/pieces.h"
#include "screens/scene/prompt_book.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static bool is_new_line(const Direction *direction, bool seen[DIRECTION_CAP])
{
    bool *line = &seen[direction->line % DIRECTION_CAP];
    if (!direction_has_words(direction) || *line)
        return false;
    return *line = true;
}

static void set_scene(Forme *forme, Scene *scene, const char *name)
{
    // Between them, these take every branch.
    static const Run RUNS[] = {{0}, {.hits_taken = 3}, {.jeers = 60, .second_house = true}};
    bool seen[DIRECTION_CAP] = {false};
    for (int run = 0; run < COUNT_OF(RUNS) && !forme->error.text[0]; run++) {
        scene_open(scene, &forme->kit, name, &RUNS[run], &forme->error);
        while (!scene_over(scene)) {
            scene_play(scene, &forme->kit, 10, false);
            const Direction *direction = scene_direction(scene);
            if (!direction || !direction_has_words(direction))
                continue;
            scene->spent = 10;
            if (is_new_line(direction, seen) && scene_show(scene, &forme->kit, &forme->error))
                forme_pull(forme, name, direction->line);
            scene_hurry(scene, &forme->kit);
        }
        scene_close(scene);
    }
}

static bool find_shipped(Forme *forme, const char *pattern, int flags, glob_t *files)
{
    return glob(path_shipped(pattern).text, flags, NULL, files) == 0 ||
           error_set(&forme->error, "nothing matches %s", pattern);
}

void forme_set_scenes(Forme *forme)
{
    Scene *scene = calloc(1, sizeof *scene);
    glob_t files = {0};
    if (!scene)
        error_set(&forme->error, "out of memory");
    else if (find_shipped(forme, "scripts/*.lua", 0, &files))
        for (size_t i = 0; i < files.gl_pathc; i++) {
            char *name = strrchr(files.gl_pathv[i], '/') + 1;
            *strrchr(name, '.') = '\0';
            set_scene(forme, scene, name);
        }
    globfree(&files);
    free(scene);
}

static void set_stage(Forme *forme, const Level *level)
{
    Moment moment = forme_raise_curtain(forme, level);
    Phrase kind = phrase("sign-%s", level->name);
    hud_draw(&(Hud){0}, &forme->kit, &moment);
    forme_pull(forme, phrase("title-%s", level->name).text, 0);
    for (int32_t thing = 0; thing < level->thing_count; thing++) {
        if (!level->words[thing].text[0])
            continue;
        forme->frame.tableau.tansy.using = thing;
        hud_draw_context(&forme->kit, &moment);
        forme_pull(forme, kind.text, thing);
    }
}

void forme_set_stages(Forme *forme)
{
    glob_t files = {0};
    if (find_shipped(forme, "levels/*.tmj", 0, &files))
        glob(path_shipped("levels/*/*.tmj").text, GLOB_APPEND, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc && !forme->error.text[0]; i++) {
        Content *branch = content_branch(forme->content, 0, &forme->error);
        const Level *level = branch ? content_find_or_load(branch, files.gl_pathv[i], &forme->error) : NULL;
        // The rehearsal has no signs, and its title is never shown.
        if (level && level->hash != branch->show.rehearsal->hash)
            set_stage(forme, level);
        if (branch)
            content_destroy(branch);
    }
    globfree(&files);
}
