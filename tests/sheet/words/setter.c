#include "sheet/words/setter.h"

#include <stdlib.h>

void setter_hand_over(Setter *setter, const char *kind, int number)
{
    if (!setter->error.text[0])
        setter->read(setter->reader, ui_format("%s-%03d", kind, number).text, &setter->error);
    canvas_begin(setter->kit.canvas);
}

HudState setter_raise_curtain(Setter *setter, const Level *stage)
{
    Playlist playlist;
    int32_t act = content_playlist(setter->content, stage, &playlist);
    show_open(&setter->show, &playlist, &(MatchSetup){.seed = 1, .first_act = act});
    for (int tick = 0; tick < 100; tick++)
        show_step(&setter->show, &(ShowInput){{{0}}, {true, false}, false});
    setter->frame =
        (Frame){.rules = show_rules(&setter->show), .tableau = setter->show.stage.tableau, .fraction = 1};
    return (HudState){&setter->frame, &setter->company, &setter->line, {0, NO_PLAYER}, .invite_address = ""};
}

bool words_set_all(Canvas *canvas, StageRenderer *renderer, Content *content, PictureReader *read,
                   void *reader, Error *error)
{
    static void (*const SETTERS[])(Setter *) = {set_words_of_scenes, set_words_of_stages, set_words_of_hud,
                                                set_words_of_menus, set_words_of_editor};
    Setter *setter = malloc(sizeof *setter);
    if (!setter)
        return error_set(error, "out of memory");
    *setter = (Setter){.kit = {.canvas = canvas,
                               .stage_renderer = renderer,
                               .input = &setter->input,
                               .settings_file = &setter->settings_file,
                               .seconds = 100},
                       .settings_file.current = settings_default(),
                       .content = content,
                       .read = read,
                       .reader = reader};
    input_open(&setter->input);
    canvas_begin(canvas);
    ui_load_art(&setter->kit, &setter->error);
    for (int i = 0; i < COUNT_OF(SETTERS) && !setter->error.text[0]; i++) {
        // The pictures show nothing of whoever takes them, and can store nothing.
        SDL_setenv("XDG_DATA_HOME", "/dev/null", true);
        SETTERS[i](setter);
    }
    *error = setter->error;
    ui_unload_art(&setter->kit);
    input_close(&setter->input);
    free(setter);
    return !error->text[0];
}
