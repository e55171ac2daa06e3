#include "screens/ui/ui_context.h"

#include "base/paths.h"
#include "draw/scenery/set.h"

static const char *const ART_FILES[UI_ART_COUNT] = {
    [UI_ART_SHEET] = "print/sheet",
    [UI_ART_TITLE] = "print/title",
    [UI_ART_PEAR] = "print/pear",
    [UI_ART_PIN] = "print/pin",
    [UI_ART_FIST] = "print/fist",
    [UI_ART_TICKET] = "print/ticket",
    [UI_ART_PLACARD] = "print/placard",
    [UI_ART_SMALL_TICKET] = "print/ticket-small",
    [UI_ART_ROSETTE] = "print/rosette",
    [UI_ART_STRIP] = "print/strip",
    [UI_ART_TAG] = "print/tag",
    [UI_ART_PORTRAIT] = "print/portrait",
    [UI_ART_GLOVE] = "print/glove",
    [UI_ART_STAR] = "print/star",
    [UI_ART_DART] = "print/dart",
    [UI_ART_PARASOL] = "print/parasol",
    [UI_ART_SLING] = "print/sling",
    [UI_ART_BUTTON] = "props/button",
    [UI_ART_PAGE] = "props/page",
    [UI_ART_LEAF] = "print/leaf",
    [UI_ART_CUTTING] = "print/cutting",
    [UI_ART_LOBBY] = "lobby/room",
    [UI_ART_MIRROR] = "lobby/mirror",
    [UI_ART_MIRROR_LIT] = "lobby/mirror-lit",
    [UI_ART_CALL_BOARD] = "lobby/call-board",
    [UI_ART_SLATE] = "lobby/slate",
    [UI_ART_SOFA] = "lobby/sofa",
    [UI_ART_HAMPER] = "lobby/hamper",
};

bool ui_load_art(UiContext *ui, Error *error)
{
    error->text[0] = '\0';
    for (int art = 0; art < UI_ART_COUNT; art++)
        ui->art[art] = art >= UI_ART_LOBBY
                           ? scenery_sprite_load(ui->canvas, ART_FILES[art], error)
                           : sprite_load(ui->canvas, path_format("%s.svg", ART_FILES[art]).text, error);
    for (int trick = 0; trick < TRICK_SLOTS; trick++)
        if (trick != NO_TRICK)
            ui->trick_icons[trick] = sprite_load(
                ui->canvas, path_format("print/trick-%s.svg", TRICK_TYPES[trick].name).text, error);
    for (int item = ITEM_NONE + 1; item < ITEM_COUNT; item++)
        ui->item_icons[item] =
            sprite_load(ui->canvas, path_format("props/%s.svg", ITEM_NAMES[item]).text, error);
    curtain_puppets_open(&ui->puppets, ui->canvas, error);
    return error->text[0] == '\0';
}

void ui_unload_art(UiContext *ui)
{
    curtain_puppets_close(&ui->puppets);
}

void ui_play_sound(const UiContext *ui, Sound sound)
{
    if (ui->audio)
        audio_play_sound(ui->audio, sound);
}

void ui_set_audio_speed(const UiContext *ui, int32_t percent)
{
    if (ui->audio)
        audio_set_speed(ui->audio, percent);
}
