// Stages in both syntaxes. One that can be read can be checked, sketched and saved; one that loads can be
// played.
#include "fuzz.h"

#include "content/content.h"
#include "content/stage_load.h"
#include "content/tiled/tiled.h"
#include "game/show.h"

#include <assert.h>
#include <string.h>

enum { TICKS = 90, QUICK_AREA = 40000 };

static Content *content;

static const char ENDLESS[] =
    "<map orientation='orthogonal' width='32' height='18' tilewidth='40' tileheight='40' "
    "infinite='1'><properties>"
    "<property name='version' type='int' value='2'/><property name='tuning' value='tissue'/>"
    "<property name='empty_seat' value='earnest'/><property name='continues_act' value='true'/>"
    "<property name='par_hits' value='1'/>"
    "<property name='tansy.run_speed' type='float' value='600'/></properties>"
    "<tileset firstgid='1' objectalignment='top'><tile id='0' type='solid'/><tile id='1' "
    "class='clacker'><properties>"
    "<property name='loot' type='class' propertytype='Loot'><properties><property name='tint' type='color' "
    "value='#ff102030'/><property name='all' type='list'><item type='object' value='2'/></property>"
    "</properties></property>"
    "<property name='speed'>150</property></properties></tile></tileset><group offsetx='40'>"
    "<layer><data encoding='base64' compression='zlib'><chunk x='-2' y='0' width='4' "
    "height='1'>eJxjZGBgYETCAAA4AAU=</chunk></data></layer>"
    "<layer><data encoding='base64' compression='zstd'><chunk x='2' y='0' width='1' "
    "height='1'>KLUv/SAEIQAAAQAAAA==</chunk></data></layer>"
    "<layer><data><chunk x='3' y='0' width='2' height='1'><tile "
    "gid='2147483649'/><tile/></chunk></data></layer>"
    "<objectgroup><object id='1' type='start' x='-40' y='0'><point/></object><object id='2' gid='2' x='60' "
    "y='-76' width='80' height='76'/>"
    "<object id='3' type='deck' x='0' y='-99' width='160' height='20'><properties><property name='drive' "
    "value='ferry'/>"
    "<property name='period' type='int' value='90'/><property name='travel_x' type='int' "
    "value='200'/></properties></object>"
    "<object id='4' type='crank' x='20' y='-99'><properties><property name='rides' type='object' "
    "value='3'/></properties></object>"
    "<object id='5' type='door' x='-40' y='0'><properties><property name='to' type='object' "
    "value='5'/></properties></object>"
    "<object id='6' type='moon' x='300' y='-400' width='200' height='90'/><object id='7' type='moth' x='90' "
    "y='-90'/>"
    "<object id='8' type='tin-key' x='9' y='-9'><properties><property name='bearer' "
    "value='2'/></properties></object>"
    "<object id='9' type='chalk-mark' x='0' y='0'><properties><property name='replaces' value='31, 32'/>"
    "</properties></object>"
    "<object id='10' type='drum' x='40' y='-20' width='120' height='60'><properties><property name='throw' "
    "value='300'/></properties></object>"
    "<object id='11' type='pear' x='200' y='-200' width='80' height='80'/><object id='12' type='ring' "
    "x='150' y='-250'/>"
    "<object id='13' type='paper' x='280' y='-160' width='40' height='160'><properties><property "
    "name='target' "
    "value='true'/></properties></object>"
    "<object id='14' type='flat' x='160' y='-40' width='160' height='20'><properties><property name='period' "
    "value='60'/><property name='waits_out' value='true'/></properties></object>"
    "<object id='15' type='lamp' x='240' y='0'/><object id='16' type='shadow' x='320' y='-80' width='160' "
    "height='20'>"
    "<properties><property name='lamp' value='15'/></properties></object>"
    "<object id='17' type='lever' x='-40' y='0'><properties><property name='pulls' value='14'/>"
    "<property name='pulls_2' value='15'/></properties></object>"
    "</objectgroup></group></map>";

static void add_in_both_syntaxes(Seeds *seeds, const char *bytes, size_t size)
{
    static const char *const names[] = {"seed.tmj", "seed.tmx"};
    Error error;
    json_t *document = stage_document_parse("seed", bytes, size, &error);
    assert(document);
    for (int at = 0; at < COUNT_OF(names); at++) {
        Blob text;
        if (stage_document_text(names[at], document, &text, &error))
            seeds_add(seeds, text.bytes, text.size);
        blob_free(&text);
    }
    json_decref(document);
}

void fuzz_prepare(Seeds *seeds)
{
    Error error;
    content = content_load(&error);
    assert(content);
    Level *endless = level_parse("seed", ENDLESS, strlen(ENDLESS), &content->cast, &error);
    assert(endless);
    level_destroy(endless);
    seeds_add(seeds, ENDLESS, strlen(ENDLESS));
    add_in_both_syntaxes(seeds, ENDLESS, strlen(ENDLESS));
    const Level *small[] = {content_find(content, "pit"), content_find(content, "flat-iron"),
                            content_find(content, "draught-excluder"), content_find(content, "understudy"),
                            content->playlist.rehearsal};
    for (int at = 0; at < COUNT_OF(small); at++)
        add_in_both_syntaxes(seeds, small[at]->source.bytes, small[at]->source.size);
}

static void play(const Level *level)
{
    static Show show;
    Playlist playlist;
    content_playlist(content, level, &playlist);
    show_open(&show, &playlist, &(MatchSetup){0});
    for (int32_t tick = 0; tick < TICKS; tick++) {
        uint16_t held = (uint16_t)(BUTTON_RIGHT | (tick % 30 > 20 ? BUTTON_JUMP : 0));
        show_step(&show, &(ShowInput){.intents = {{.held = held, .pressed = held}}, .present = {true}});
    }
}

static void expect_saved_alike(const char *name, const json_t *document, const Level *level)
{
    Error error;
    Blob text;
    if (stage_document_text(name, document, &text, &error) && level) {
        Level *again = level_parse(name, text.bytes, text.size, &content->cast, &error);
        assert(again && again->hash == level->hash);
        level_destroy(again);
    }
    blob_free(&text);
}

// As the editor would save it: in its own encoding, and infinite if it was. It names no other file.
static void expect_restorable(const char *name, const uint8_t *bytes, size_t size)
{
    Error error;
    json_t *plain = tiled_read_normalized("/dev/null/fuzzed", (const char *)bytes, size, TILED_TO_EDIT,
                                          &(bool){false}, &error);
    json_t *restored = plain ? tiled_form_restore(plain, "/dev/null/fuzzed") : NULL;
    Blob text = {0};
    assert(restored);
    stage_document_text(name, restored, &text, &error);
    blob_free(&text);
    json_decref(restored);
    json_decref(plain);
}

void fuzz_one(const uint8_t *bytes, size_t size)
{
    static Problems problems;
    Error error;
    json_t *document = stage_document_parse("fuzzed", (const char *)bytes, size, &error);
    assert(document || strstr(error.text, "fuzzed"));
    double area = json_number_value(json_object_get(document, "width")) *
                  json_number_value(json_object_get(document, "height"));
    if (document && area <= QUICK_AREA) {
        Level *level = level_from_document("fuzzed", document, &content->cast, &problems, &error);
        assert(!level == (problems.count > 0));
        level_destroy(level_build_preview(document, &content->cast));
        expect_saved_alike(size % 2 ? "fuzzed.tmx" : "fuzzed.tmj", document, level);
        expect_restorable(size % 2 ? "fuzzed.tmx" : "fuzzed.tmj", bytes, size);
        if (level)
            play(level);
        level_destroy(level);
    }
    json_decref(document);
}
