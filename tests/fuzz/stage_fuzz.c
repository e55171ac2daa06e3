// Stages in both syntaxes. One that can be read can be checked, sketched and saved; one that loads can be
// played. An input with a NUL is a map on disk, and then the tileset or template that it may name as "part".
#include "fuzz_files.h"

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

static const char WITH_TILESET[] =
    "<map orientation='orthogonal' width='2' height='1' tilewidth='40' tileheight='40'>"
    "<tileset firstgid='1' source='part'/><layer width='2' height='1'><data encoding='csv'>1,0</data></layer>"
    "<objectgroup><object id='1' gid='2' x='0' y='40'/><object id='2' x='0' y='0'>"
    "<polygon points='0,0 4.5,-2 1,3'/></object></objectgroup><later a='1'><b/></later></map>\0"
    "<tileset name='a' tilewidth='40' tileheight='40'><image source='../a.png'/><tile id='0' type='solid'/>"
    "<tile id='1' type='clacker'><image source='b.png'/><properties>"
    "<property name='speed' type='int' value='150'/></properties></tile></tileset>";

static const char WITH_TEMPLATE[] =
    "{\"orientation\": \"orthogonal\", \"width\": 1, \"height\": 1, \"tilewidth\": 40, \"tileheight\": 40, "
    "\"tilesets\": [{\"firstgid\": 1, \"source\": \"tiles\"}], "
    "\"layers\": [{\"type\": \"objectgroup\", \"objects\": [{\"id\": 1, \"template\": \"part\", \"x\": 8, "
    "\"y\": 4, \"properties\": [{\"name\": \"facing\", \"value\": \"right\"}]}]}]}\0"
    "<template><tileset firstgid='1' source='tiles'/><object gid='2' name='a' width='40' height='40'>"
    "<properties><property name='drawing' type='file' value='a.svg'/><property name='facing' value='left'/>"
    "</properties></object></template>";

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

static bool is_quick(const json_t *document)
{
    return json_number_value(json_object_get(document, "width")) *
               json_number_value(json_object_get(document, "height")) <=
           QUICK_AREA;
}

// As the editor would save it: in its own encoding, infinite if it was, and with its links. False if it
// cannot be read.
static bool open_and_restore(const char *name, const uint8_t *bytes, size_t size)
{
    Error error;
    Path path = fuzz_path(name);
    json_t *plain =
        tiled_read_normalized(path.text, (const char *)bytes, size, TILED_TO_EDIT, &(bool){false}, &error);
    if (!plain)
        return false;
    if (is_quick(plain)) {
        json_t *restored = tiled_form_restore(plain, path.text);
        Blob text = {0};
        assert(restored);
        stage_document_text(name, restored, &text, &error);
        blob_free(&text);
        json_decref(restored);
    }
    json_decref(plain);
    return true;
}

static bool open_with_part(const char *name, const uint8_t *bytes, size_t size)
{
    size_t map_size = strlen((const char *)bytes);
    fuzz_write(fuzz_path("part").text, bytes + map_size + 1, size - map_size - 1);
    return open_and_restore(name, bytes, map_size);
}

static void add_with_part(Seeds *seeds, const char *bytes, size_t size)
{
    bool opened = open_with_part("seed.tmx", (const uint8_t *)bytes, size);
    assert(opened);
    seeds_add(seeds, bytes, size);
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
    const char *tileset = WITH_TILESET + strlen(WITH_TILESET) + 1;
    fuzz_write(fuzz_path("tiles").text, tileset, strlen(tileset));
    add_with_part(seeds, WITH_TILESET, sizeof WITH_TILESET - 1);
    add_with_part(seeds, WITH_TEMPLATE, sizeof WITH_TEMPLATE - 1);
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

void fuzz_one(const uint8_t *bytes, size_t size)
{
    static Problems problems;
    const char *name = size % 2 ? "fuzzed.tmx" : "fuzzed.tmj";
    if (memchr(bytes, '\0', size))
        open_with_part(name, bytes, size);
    Error error;
    json_t *document = stage_document_parse("fuzzed", (const char *)bytes, size, &error);
    assert(document || strstr(error.text, "fuzzed"));
    if (document && is_quick(document)) {
        Level *level = level_from_document("fuzzed", document, &content->cast, &problems, &error);
        assert(!level == (problems.count > 0));
        level_destroy(level_build_preview(document, &content->cast));
        expect_saved_alike(name, document, level);
        bool restored = open_and_restore(name, bytes, size);
        assert(restored);
        if (level)
            play(level);
        level_destroy(level);
    }
    json_decref(document);
}
