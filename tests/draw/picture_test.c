// The matinee-picture program.
#include "canvas_fixture.h"

#include <SDL_image.h>
#include <stdio.h>
#include <sys/wait.h>

static int run_picture(const char *arguments, Error *said)
{
    FILE *output = popen(path_format("cd '%s' && ./matinee-picture %s 2>&1", BIN_DIR, arguments).text, "r");
    said->text[fread(said->text, 1, sizeof said->text - 1, output)] = '\0';
    int status = pclose(output);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void a_marked_place_is_ringed(void **unused)
{
    (void)unused;
    Error said = {0};
    const char *marks = "[{\"x\": 640, \"y\": 300}]";
    assert_true(folder_make(BIN_DIR "/../test-share", &said));
    assert_true(file_write(BIN_DIR "/../test-share/marks.json", marks, strlen(marks), &said));
    assert_int_equal(
        run_picture(SOURCE_DIR
                    "/levels/duel/bandstand.tmj ../test-share/one.png --marks ../test-share/marks.json",
                    &said),
        0);
    SDL_Surface *loaded = IMG_Load(BIN_DIR "/../test-share/one.png");
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB888, 0);
    assert_int_equal(picture->w, CANVAS_WIDTH / 2);
    assert_int_equal(picture_at(picture, 320 - 9, picture->h - (CANVAS_HEIGHT - 300) / 2), 0xB8402F);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(loaded);
}

static void a_mistake_is_explained(void **unused)
{
    (void)unused;
    Error said = {0};
    assert_true(folder_make(BIN_DIR "/../test-share", &said));
    assert_true(file_write(BIN_DIR "/../test-share/marks.json", "[{\"x\": 1}]", 10, &said));
    assert_int_equal(run_picture("pit ../test-share/pit.png --marks ../test-share/marks.json", &said), 1);
    assert_says(said.text, "marks.json: mark 1: y: is missing");
    assert_int_equal(run_picture("pit ../test-share/pit.png --at 9000,10", &said), 1);
    assert_says(said.text, "outside the stage");
    assert_int_equal(run_picture("pit ../test-share/pit.png --at here", &said), 2);
    assert_int_equal(run_picture("pit", &said), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_marked_place_is_ringed),
        cmocka_unit_test(a_mistake_is_explained),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
