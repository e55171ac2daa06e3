#include "screens/kit/kit.h"

#include "base/paths.h"

static const char *const PRINT_FILES[PRINT_COUNT] = {
    [PRINT_SHEET] = "print/sheet",     [PRINT_TITLE] = "print/title",
    [PRINT_PEAR] = "print/pear",       [PRINT_PIN] = "print/pin",
    [PRINT_FIST] = "print/fist",       [PRINT_TICKET] = "print/ticket",
    [PRINT_PLACARD] = "print/placard", [PRINT_SMALL_TICKET] = "print/ticket-small",
    [PRINT_ROSETTE] = "print/rosette", [PRINT_STRIP] = "print/strip",
    [PRINT_TAG] = "print/tag",         [PRINT_PORTRAIT] = "print/portrait",
    [PRINT_GLOVE] = "print/glove",     [PRINT_STAR] = "print/star",
    [PRINT_DART] = "print/dart",       [PRINT_PARASOL] = "print/parasol",
    [PRINT_SLING] = "print/sling",     [PRINT_BUTTON] = "props/button",
};

static const char *const TRICK_FILES[TRICK_COUNT] = {"long-glide", "quick-swing",  "wide-reach",  "ricochet",
                                                     "thick-card", "deep-pockets", "quick-study", "deep-cuff",
                                                     "long-wire",  "old-hand"};

bool kit_unpack(Kit *kit, Error *error)
{
    error->text[0] = '\0';
    for (int print = 0; print < PRINT_COUNT; print++)
        kit->prints[print] = art_load(kit->canvas, path_format("%s.svg", PRINT_FILES[print]).text, error);
    for (int trick = 0; trick < TRICK_COUNT; trick++)
        kit->tricks[trick] =
            art_load(kit->canvas, path_format("print/trick-%s.svg", TRICK_FILES[trick]).text, error);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        kit->items[item] = art_load(kit->canvas, path_format("props/%s.svg", ITEM_NAMES[item]).text, error);
    curtain_puppets_open(&kit->puppets, kit->canvas, error);
    return error->text[0] == '\0';
}

void kit_pack_away(Kit *kit)
{
    curtain_puppets_close(&kit->puppets);
}

void kit_sound(const Kit *kit, Sound sound)
{
    if (kit->audio)
        audio_sound(kit->audio, sound);
}

void kit_set_speed(const Kit *kit, int32_t percent)
{
    if (kit->audio)
        audio_set_speed(kit->audio, percent);
}
