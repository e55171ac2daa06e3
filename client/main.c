// matinee, the game.
#include "base/flags.h"
#include "base/paths.h"
#include "base/signals.h"
#include "editor/screen.h"
#include "screens/game/game.h"
#include "settings/language.h"

#include <stdio.h>

static int complain(const Error *error)
{
    fprintf(stderr, "matinee: %s\n", error->text);
    return STATUS_FAILED;
}

static int run(Game *game, const Options *options)
{
    Error error = {0};
    Micros began = clock_now();
    for (;;) {
        Micros now = clock_now();
        GameState state = game_frame(game, now, &error);
        Micros next = game_pace(game, clock_now());
        if (state == GAME_FAILED)
            return complain(&error);
        bool time_is_up = options->quits && (double)(now - began) >= options->quit_after * (double)SECONDS(1);
        if (state == GAME_QUIT || time_is_up || signals_ask_to_stop())
            return STATUS_DONE;
        clock_sleep_until(next);
    }
}

int main(int argc, char **argv)
{
    language_follow_file(path_player_config("settings.ini").text);
    Options options;
    int status = STATUS_DONE;
    if (!options_parse(argc, argv, &options, &status))
        return status;
    signals_catch();
    Error error = {0};
    Game *game = game_open(&options, editor_screen_open, &error);
    if (!game)
        return complain(&error);
    status = run(game, &options);
    return game_close(game, &error) ? status : complain(&error);
}
