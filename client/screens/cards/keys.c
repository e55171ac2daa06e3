// The table of keys, as on the pause card and in the scrapbook.
#include "screens/cards/cards.h"

#include "base/words.h"
#include "screens/kit/names.h"

enum { KEY_COLUMN_WIDTH = 104 };

typedef struct {
    const char *words;
    Action first;
    int count; // 0 for a heading
} KeyLine;

static const KeyLine LINES[] = {
    {TR_LATER("Tansy"), ACTION_LEFT, 0},
    {TR_LATER("run"), ACTION_LEFT, 2},
    {TR_LATER("jump; hold to glide"), ACTION_UP, 1},
    {TR_LATER("duck"), ACTION_DOWN, 1},
    {TR_LATER("swing or shoot"), ACTION_ATTACK, 1},
    {TR_LATER("parasol, sling"), ACTION_PARASOL, 2},
    {TR_LATER("read, open, pull, talk"), ACTION_CONTEXT, 1},
    {TR_LATER("The Understudy"), ACTION_LEFT, 0},
    {TR_LATER("fly, walk and hop"), ACTION_LEFT, 4},
    {TR_LATER("step in or out"), ACTION_CONTEXT, 1},
    {TR_LATER("attack, or nudge"), ACTION_ATTACK, 1},
    {TR_LATER("cue a machine"), ACTION_CUE, 1},
    {TR_LATER("heckle"), ACTION_HECKLE, PLACARD_COUNT},
};

static void draw_keys(const Kit *kit, const KeyLine *line, Device device, Vec at)
{
    float room = KEY_COLUMN_WIDTH - 6;
    if (line->count > 2) {
        print_key_within(kit, input_keys_name(kit->input, 0, device, line->first).text, at, COLOUR_PAPER,
                         room);
        return;
    }
    for (int key = 0; key < line->count; key++) {
        KeyName name = input_binding_name(kit->input, 0, (Binding){device, (Action)((int)line->first + key)});
        at.x += 2 + print_key_within(kit, name.text, at, COLOUR_PAPER, room / (float)line->count);
    }
}

void keys_draw(const Kit *kit, Rect area)
{
    float pitch = area.height / (float)(COUNT_OF(LINES) + 2);
    float keys_x = area.x + area.width - DEVICE_COUNT * KEY_COLUMN_WIDTH + 16;
    for (int index = 0; index < COUNT_OF(LINES); index++) {
        const KeyLine *line = &LINES[index];
        Vec at = {area.x, roundf(area.y + pitch * ((float)index + 0.5F))};
        Slug slug = {{at.x, at.y + 6}, 20, COLOUR_INK, ALIGN_LEFT, keys_x - at.x - 12};
        if (line->count) {
            print_leader(kit, at.x + print_italic(kit, TR(line->words), slug), keys_x, slug.at.y);
        } else {
            print_label(kit, TR(line->words), (Slug){slug.at, 17, COLOUR_PLUM, ALIGN_LEFT, slug.fit});
        }
        for (int device = 0; device < DEVICE_COUNT; device++) {
            at.x = keys_x + (float)(device * KEY_COLUMN_WIDTH);
            draw_keys(kit, line, (Device)device, at);
            if (index == 0)
                print_italic(kit, device_title((Device)device),
                             (Slug){{at.x, at.y + 6}, 18, COLOUR_PLUM, ALIGN_LEFT, KEY_COLUMN_WIDTH - 12});
        }
    }
    Vec foot = {rect_centre(area).x, area.y + area.height - 1.3F * pitch};
    print_italic(kit, TR("Alone at the keyboard, both sets of keys are yours."),
                 (Slug){{foot.x, foot.y + 6}, 19, COLOUR_PLUM, ALIGN_CENTRE, area.width});
    Hint hints[] = {{.key = input_key_name(kit->input, 0, ACTION_PAUSE), .words = TR("pause")},
                    {.key = {"F11"}, .words = TR("full screen")},
                    {.key = {"F3"}, .words = TR("the network line")}};
    print_hints(kit, hints, COUNT_OF(hints), (Vec){foot.x, foot.y + pitch}, COLOUR_INK);
}
