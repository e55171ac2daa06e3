#include "sheet/galleys/forme.h"

#include <stdlib.h>

void forme_pull(Forme *forme, const char *kind, int number)
{
    if (!forme->error.text[0])
        forme->read(forme->reader, phrase("%s-%03d", kind, number).text, &forme->error);
    canvas_begin(forme->kit.canvas);
}

Moment forme_raise_curtain(Forme *forme, const Level *stage)
{
    Programme programme;
    int32_t act = content_programme(forme->content, stage, &programme);
    show_open(&forme->show, &programme, &(Billing){.seed = 1, .first_act = act});
    for (int tick = 0; tick < 100; tick++)
        show_step(&forme->show, &(ShowInput){{{0}}, {true, false}, false});
    forme->frame =
        (Frame){.rules = show_rules(&forme->show), .tableau = forme->show.stage.tableau, .fraction = 1};
    return (Moment){&forme->frame, &forme->company, &forme->line, {0, NO_PLAYER}, .invitation = ""};
}

bool galleys_pull(Canvas *canvas, Theatre *theatre, Content *content, GalleyReader *read, void *reader,
                  Error *error)
{
    static void (*const SETTERS[])(Forme *) = {forme_set_scenes, forme_set_stages, forme_set_hud,
                                               forme_set_menus, forme_set_editor};
    Forme *forme = malloc(sizeof *forme);
    if (!forme)
        return error_set(error, "out of memory");
    *forme = (Forme){.kit = {.canvas = canvas,
                             .theatre = theatre,
                             .input = &forme->input,
                             .preferences = &forme->preferences,
                             .seconds = 100},
                     .preferences.now = settings_default(),
                     .content = content,
                     .read = read,
                     .reader = reader};
    input_open(&forme->input);
    canvas_begin(canvas);
    kit_unpack(&forme->kit, &forme->error);
    for (int i = 0; i < COUNT_OF(SETTERS) && !forme->error.text[0]; i++) {
        // The galleys show nothing of whoever pulls them, and can store nothing.
        SDL_setenv("XDG_DATA_HOME", "/dev/null", true);
        SETTERS[i](forme);
    }
    *error = forme->error;
    kit_pack_away(&forme->kit);
    input_close(&forme->input);
    free(forme);
    return !error->text[0];
}
