// What the galleys are set with. Private to this folder.
#pragma once

#include "game/show.h"
#include "screens/moment.h"
#include "screens/screen.h"
#include "sheet/galleys.h"

typedef struct {
    Kit kit;
    Input input;
    Preferences preferences;
    Content *content;
    Show show;
    Frame frame;
    Company company;
    LineFigures line;
    GalleyReader *read;
    void *reader;
    Error error; // the first one sticks, and nothing more is read
} Forme;

// Hands the canvas to the reader as KIND-NUMBER, and begins the next.
void forme_pull(Forme *forme, const char *kind, int number);
// Tansy alone on that stage, as its title flies in. The Moment is of `frame`, which may be changed.
Moment forme_raise_curtain(Forme *forme, const Level *stage);

void forme_set_scenes(Forme *forme);
void forme_set_stages(Forme *forme);
void forme_set_hud(Forme *forme);
void forme_set_menus(Forme *forme);
void forme_set_editor(Forme *forme);
