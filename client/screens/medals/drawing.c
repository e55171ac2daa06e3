#include "screens/medals/drawing.h"

#include "base/paths.h"

static Art *load(const Kit *kit, const char *name, Error *error)
{
    return art_load_part(kit->canvas, path_format("medals/%s.svg", name).text, NULL, 2, error);
}

MedalArt medal_art_load(const Kit *kit, Medal medal, Error *error)
{
    MedalArt art;
    art.mount = load(kit, medal < FIRST_UNDERSTUDY_MEDAL ? "mount-tansy" : "mount-understudy", error);
    art.empty_mount = load(kit, "mount-empty", error);
    art.emblem = load(kit, medal_words(medal)->name, error);
    return art;
}

void medal_draw(const Kit *kit, const MedalArt *art, bool earned, Placing placing)
{
    if (earned) {
        print_lifted(kit, art->mount, placing);
    } else {
        art_draw(kit->canvas, art->empty_mount, placing);
        placing.form = FORM_SILHOUETTE;
        placing.tint = RGB(0x8A4A68);
    }
    art_draw(kit->canvas, art->emblem, placing);
}
