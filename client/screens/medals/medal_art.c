#include "screens/medals/medal_art.h"

#include "base/paths.h"

static Sprite *load(const UiContext *ui, const char *name, Error *error)
{
    return sprite_load_group(ui->canvas, path_format("medals/%s.svg", name).text, NULL, 2, error);
}

MedalArt medal_art_load(const UiContext *ui, Medal medal, Error *error)
{
    MedalArt art;
    art.mount = load(ui, medal < FIRST_UNDERSTUDY_MEDAL ? "mount-tansy" : "mount-understudy", error);
    art.empty_mount = load(ui, "mount-empty", error);
    art.emblem = load(ui, medal_info(medal)->name, error);
    return art;
}

void medal_draw(const UiContext *ui, const MedalArt *art, bool earned, Placement placement)
{
    if (earned) {
        ui_draw_art_with_shadow(ui, art->mount, placement);
    } else {
        sprite_draw(ui->canvas, art->empty_mount, placement);
        placement.form = FORM_SILHOUETTE;
        placement.tint = RGB(0x8A4A68);
    }
    sprite_draw(ui->canvas, art->emblem, placement);
}
