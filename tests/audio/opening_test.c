// Opening the sound when the machine or the files are not as they should be.
#include "booth/booth.h"

#include "base/json_document.h"
#include "base/paths.h"
#include "support/scratch.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void with_no_device_the_game_runs_silent_and_says_so_once(void **unused)
{
    (void)unused;
    setenv("SDL_AUDIODRIVER", "none-at-all", 1);
    FILE *said = tmpfile();
    int real_stderr = dup(STDERR_FILENO);
    dup2(fileno(said), STDERR_FILENO);
    Error error;
    Audio *audio = audio_open(&error);
    for (int i = 0; audio && i < 3; i++) {
        audio_set_volumes(audio, 50, 50);
        audio_play_music(audio, "sea");
        audio_play_sound(audio, SOUND_CURTAIN);
        audio_update(audio, NULL);
    }
    bool opened = audio != NULL;
    audio_close(audio);
    dup2(real_stderr, STDERR_FILENO);
    close(real_stderr);

    assert_true(opened);
    char line[512];
    rewind(said);
    assert_non_null(fgets(line, sizeof line, said));
    assert_says(line, "No sound device");
    assert_null(fgets(line, sizeof line, said));
    fclose(said);
}

// Starting from an empty folder, each part in turn is missed, and then put in place.
static void a_missing_file_is_named(void **state)
{
    static const char *const PARTS[] = {"effects",     "playbill.ogg", "interval.ogg", "orchard.ogg",
                                        "sea.ogg",     "loft.ogg",     "won.ogg",      "out-of-takes.ogg",
                                        "curtain.ogg", "pit"};
    Path shipped = path_shipped("sound");
    Path folder = scratch_path(state, "sound");
    Error error;
    assert_true(folder_make(folder.text, &error));
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("PAPER_MATINEE_SHARE", scratch_path(state, ".").text, 1);
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        Path place = path_format("%s/%s", folder.text, PARTS[i]);
        assert_null(audio_open(&error));
        assert_says(error.text, path_format("sound/%s", PARTS[i]).text);
        assert_int_equal(symlink(path_format("%s/%s", shipped.text, PARTS[i]).text, place.text), 0);
    }
    Audio *audio = audio_open(&error);
    assert_non_null(audio);
    audio_close(audio);
    unsetenv("PAPER_MATINEE_SHARE");
}

static void every_recipe_is_a_sound_that_the_game_knows(void **unused)
{
    (void)unused;
    Error error;
    json_t *root = document_load(SOURCE_DIR "/assets/sound/effects.json", &error);
    json_t *recipes = json_object_get(root, "effects");
    assert_int_equal(json_object_size(recipes), SOUND_COUNT - 1);
    for (void *at = json_object_iter(recipes); at; at = json_object_iter_next(recipes, at))
        assert_int_not_equal(sound_named(json_object_iter_key(at)), SOUND_NONE);
    json_decref(root);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_the_game_runs_silent_and_says_so_once),
        IN_SCRATCH(a_missing_file_is_named),
        cmocka_unit_test(every_recipe_is_a_sound_that_the_game_knows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
