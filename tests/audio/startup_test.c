// Opening the sound when the machine or the files are not as they should be.
#include "fixture/audio_fixture.h"

#include "base/paths.h"
#include "support/scratch.h"

#include <SDL_mixer.h>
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
    Audio *audio = audio_open(100, 100, &error);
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

// Starting from an empty folder, each file in turn is reported missing, and is then put in place.
static void a_missing_file_is_named(void **state)
{
    Path shipped = path_shipped("sound");
    Path folder = scratch_path(state, "./sound");
    Error error;
    assert_true(folder_make(folder.text, &error));
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    setenv("PAPER_MATINEE_SHARE", scratch_path(state, ".").text, 1);
    Audio *audio;
    int missed = 0;
    for (; !(audio = audio_open(100, 100, &error)); missed++) {
        assert_says(error.text, folder.text);
        const char *name = strstr(error.text, folder.text) + strlen(folder.text) + 1;
        int length = (int)strcspn(name, "/:");
        Path original = path_format("%s/%.*s", shipped.text, length, name);
        assert_int_equal(access(original.text, R_OK), 0);
        assert_int_equal(symlink(original.text, path_format("%s/%.*s", folder.text, length, name).text), 0);
    }
    assert_true(missed >= 10);
    audio_close(audio);
    unsetenv("PAPER_MATINEE_SHARE");
}

static void sound_that_starts_muted_is_muted_before_the_first_update(void **unused)
{
    (void)unused;
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Error error;
    Audio *audio = audio_open(0, 0, &error);
    assert_non_null(audio);
    assert_int_equal(Mix_VolumeMusic(-1), 0);
    audio_play_sound(audio, SOUND_CURTAIN);
    assert_int_equal(Mix_Volume(-1, -1), 0);
    audio_close(audio);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_the_game_runs_silent_and_says_so_once),
        IN_SCRATCH(a_missing_file_is_named),
        cmocka_unit_test(sound_that_starts_muted_is_muted_before_the_first_update),

    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
