// Contact sheets: pictures of everything that the game draws, for judging the art.
#pragma once

#include "content/content.h"
#include "draw/canvas.h"

typedef struct {
    Canvas *canvas;
    Content *content;
    const char *folder;
    bool boxes; // show the hit boxes too
} Sheet;

// Writes the canvas as FOLDER/NAME.png, and prints that path.
bool sheet_save(const Sheet *sheet, const char *name, Error *error);

bool sheet_animations(const Sheet *sheet, Error *error);
// Each act at its busiest, early, midway and late.
bool sheet_stages(const Sheet *sheet, Error *error);
bool sheet_screens(const Sheet *sheet, Error *error);
// Every line of a scene, sign, medal and line of help: several hundred pictures.
bool sheet_words(const Sheet *sheet, Error *error);
// Twenty frames a second of one stage. With `from_seconds` below 0, it is of the busiest moment.
bool sheet_reel(const Sheet *sheet, const char *stage, double from_seconds, double seconds, Error *error);
