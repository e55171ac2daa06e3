// What the words are set with. Private to this folder.
#pragma once

#include "content/content.h"
#include "game/show.h"
#include "screens/hud_state.h"
#include "screens/screen.h"
#include "sheet/words.h"

typedef struct {
    UiContext kit;
    Input input;
    SettingsFile settings_file;
    Content *content;
    Show show;
    Frame frame;
    Roster company;
    NetStats line;
    PictureReader *read;
    void *reader;
    Error error; // the first one sticks, and nothing more is read
} Setter;

// Hands the canvas to the reader as KIND-NUMBER, and begins the next.
void setter_hand_over(Setter *setter, const char *kind, int number);
// Tansy alone on that stage, as its title flies in. The HudState is of `frame`, which may be changed.
HudState setter_raise_curtain(Setter *setter, const Level *stage);

void set_words_of_scenes(Setter *setter);
void set_words_of_stages(Setter *setter);
void set_words_of_hud(Setter *setter);
void set_words_of_menus(Setter *setter);
void set_words_of_editor(Setter *setter);
