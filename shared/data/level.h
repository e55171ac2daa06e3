// A stage as loaded from its Tiled map: immutable, and shared by every room that plays it.
// docs/stages.md gives the format. The stage's top-left corner is (0, 0).
#pragma once

#include "base/files.h"
#include "data/cast.h"

enum { TILE_PIXELS = 40, TILE = PX(TILE_PIXELS), VIEW_WIDTH = PX(1280), VIEW_HEIGHT = PX(720) };
enum { THING_CAP = 2048, ROOM_CAP = 16, DRIVEN_DECK_CAP = 12, SPAWNER_CAP = 64, THING_SETTING_CAP = 4 };

enum { SET_PIECE_CAP = 16, CAST_SLOT_CAP = 16, WAVE_CAP = 5 };
enum { FORMER_MARK_CAP = 32, STAGE_TITLE_SIZE = 64 };

typedef enum {
    TILE_EMPTY,
    TILE_SOLID,
    TILE_BOARD, // a one-way platform
    TILE_CRATE, // solid, drawn as a prop
    TILE_DROP,  // a pit
    TILE_VEIL,  // looks solid, and is not
    TILE_KIND_COUNT
} Tile;

// clang-format off
// Every kind of object that the sim knows. Each MACHINE is a file of shared/sim/machines. Stage hashes
// contain these numbers, so add a kind only at the end.
#define THING_KINDS(PLAIN, MACHINE) \
    PLAIN(START) \
    PLAIN(EXIT) \
    PLAIN(CHALK_MARK) \
    PLAIN(PUPPET) \
    PLAIN(PICKUP) \
    MACHINE(DECK) \
    MACHINE(CRANK) \
    MACHINE(TRAPDOOR) \
    MACHINE(WIND) \
    MACHINE(SANDBAG) \
    MACHINE(LEVER) \
    MACHINE(WING_DOOR) \
    PLAIN(DOOR) \
    PLAIN(PROMPTER) \
    PLAIN(SIGN) \
    PLAIN(SECRET) \
    PLAIN(SET_PIECE) \
    MACHINE(RING) \
    MACHINE(DRUM) \
    MACHINE(FLAT) \
    MACHINE(PAPER) \
    MACHINE(PEAR) \
    MACHINE(LAMP) \
    MACHINE(SHADOW) \
    MACHINE(COIL) \
    MACHINE(SAFETY_CURTAIN) \
    MACHINE(POP_UP)
// clang-format on

#define AS_THING_KIND(UPPER) THING_##UPPER,
typedef enum { THING_KINDS(AS_THING_KIND, AS_THING_KIND) THING_KIND_COUNT } ThingKind;

// A set of ThingKinds, one bit for each.
typedef uint32_t ThingKindSet;
_Static_assert(THING_KIND_COUNT <= 32, "a ThingKindSet has a bit for each kind");

// things[0] is the start, which nothing links to, so a link of 0 means none.
enum { NO_THING = 0, NO_ROOM = -1 };

typedef enum {
    PICKUP_BUTTON,
    PICKUP_BUTTON_CARD,
    PICKUP_PASTE,
    PICKUP_BOUQUET,
    PICKUP_ITEM,
    PICKUP_PAGE,
    PICKUP_COUNT
} Pickup;
typedef enum { ITEM_NONE, ITEM_BRASS_KEY, ITEM_TIN_KEY, ITEM_WINDER, ITEM_LANTERN, ITEM_COUNT } Item;

typedef enum {
    TEMPERAMENT_PATROL,
    TEMPERAMENT_ECHO,
    TEMPERAMENT_HAM,
    TEMPERAMENT_STICKLER,
    TEMPERAMENT_CLAQUE,
    TEMPERAMENT_BOARDER, // goes to the crank that it is linked to
    TEMPERAMENT_HUNTER,  // goes for Tansy; the default in a set piece
    TEMPERAMENT_COUNT
} Temperament;

typedef enum {
    DRIVE_STILL,  // moves only with its carrier
    DRIVE_CLOCK,  // out and back for ever
    DRIVE_WEIGHT, // out while Tansy stands on it, or on the deck that it is linked to; then slowly back
    DRIVE_FERRY,  // out once, while she is aboard and its crank is free
    DRIVE_COUNT
} Drive;

// How the Understudy plays when nobody has the seat.
typedef enum {
    EMPTY_SEAT_ABSENT,
    EMPTY_SEAT_GENTLE,
    EMPTY_SEAT_KEEN,
    EMPTY_SEAT_EARNEST,
    EMPTY_SEAT_COUNT
} EmptySeat;

// One object of the map. The stage's hash covers these words in this order, but those from `haste_percent`
// on only where they are used, so a new member goes at the end and older stages keep their hashes.
typedef struct {
    int32_t kind;
    int32_t id; // Tiled's, which survives edits
    Box box;    // before any deck has moved it
    Box sweep;  // everywhere that it can be
    int32_t room;
    int32_t carrier; // the deck that it rides
    // A door's far side, a lever's machine, a boarder's crank, an item's bearer, or a deck's partner.
    int32_t link;
    int32_t facing; // -1 or 1; the direction of a gust
    int32_t second_house_only;

    int32_t actor_type, temperament; // of a puppet, whose box is its patrol area
    int32_t carried_item;            // the pickup that a puppet carries
    int32_t pickup, item;            // `item` is also what a door needs

    int32_t drive;
    int32_t slot; // an index: a driven deck's in Tableau.decks, a spawner's in the ServerState, a set piece's
    Point travel; // a deck's whole path; a wind's speed; how far a sandbag falls, or a drum throws
    int32_t period_ticks, on_ticks, phase_ticks;
    int32_t always; // a trapdoor stays open, a wind blows, a sandbag drops whenever Tansy is under it

    uint32_t spawn_types; // the low half of thing_spawn_types
    int32_t cap, paying, flown;

    int32_t haste_percent; // how much faster than usual its puppets walk
    uint32_t high_spawn_types;
    int32_t settings[THING_SETTING_CAP]; // the values of MachineCode.settings

    int32_t set_piece;  // the thing whose cast it is in; `slot` is then its place in that cast
    int32_t wave;       // of a puppet in a cast, from 1
    int32_t spare;      // its place in the cast is empty unless the Understudy fills it
    int32_t ends_stage; // clearing this set piece clears the stage
} Thing;

// The actor types that a spawner chooses from.
static inline ActorTypeSet thing_spawn_types(const Thing *thing)
{
    return (ActorTypeSet)thing->high_spawn_types << 32 | thing->spawn_types;
}

static inline void thing_set_spawn_types(Thing *thing, ActorTypeSet types)
{
    thing->spawn_types = (uint32_t)types;
    thing->high_spawn_types = (uint32_t)(types >> 32);
}

// The text of a sign or a prompter, in English; show it through TR(). Never NULL.
typedef struct {
    char *title, *text;
} ThingText;

// The view stays inside the room that Tansy is in. Doors join the rooms of one map.
typedef struct {
    Box box;
    int32_t dark;
    char set[NAME_SIZE];
} Room;

// A fight between closed curtains. Its cast is a list of slots, each a puppet's spawn point or a machine.
typedef struct {
    int32_t thing;
    int32_t slot_count;
    int32_t slots[CAST_SLOT_CAP]; // things: puppets by wave and from left to right, and then machines
} SetPiece;

// A chalk mark that an earlier edition of the stage had, and the thing at which a save made there resumes.
typedef struct {
    int32_t id, successor;
} FormerMark;

// Scenery that nothing touches.
typedef struct {
    char name[NAME_SIZE];
    Point feet;
    int32_t facing;
} Dressing;

// A flat stretch of floor, with its links to others: a node of the graph in which puppets find paths.
typedef struct {
    Fixed left, right, y;
    int32_t first_link, link_count;
} Ledge;

enum { NO_LEDGE = -1 };

typedef enum { LEDGE_WALK_OFF, LEDGE_DROP_THROUGH, LEDGE_HOP } LedgeLinkKind;

typedef struct {
    int32_t kind, ledge;
    Fixed from_x, to_x;
} LedgeLink;

typedef struct {
    const int32_t *things;
    int32_t count;
} ThingList;

// For each square cell of the map, the things whose sweep comes within a margin of it.
typedef struct {
    Fixed cell_size;
    int32_t columns, rows;
    int32_t *starts, *things;
} ThingGrid;

enum { NO_ENCORE = INT32_MAX };

// What a review's stars ask for. None of it is in the hash.
typedef struct {
    int32_t seconds, applause; // 0 if they are to be estimated from the stage
    int32_t hits;
} Par;

typedef struct {
    char name[NAME_SIZE]; // the file's, without its ending; content/stage_name.h shortens a long one
    // The same cut to fit, with '-' for all but ASCII letters, digits and '_'. Stored bests are keyed by it,
    // and older clients ask for a stage by it. Different stages may share one.
    char ascii_name[NAME_SIZE];
    // For lists: one printable line each, cut to fit, or "". See stage_title. Neither is in the hash.
    char listed_title[STAGE_TITLE_SIZE], author[STAGE_TITLE_SIZE];
    char music[NAME_SIZE];
    char scene[NAME_SIZE];   // the script played before it, or ""
    ThingText heading;       // "Act I" and "The Painted Orchard"
    int32_t encore_applause; // its share of what earns a second trick in its act, or NO_ENCORE
    bool continues_act;      // it is in the same act as the stage before it in the show
    int32_t empty_seat;      // an EmptySeat
    Par par;
    uint64_t hash; // of everything that affects the sim
    // A hash of what only shows, such as scenery and signs, and never 0. It tells apart a maker's edits that
    // leave `hash` alone.
    uint32_t edition;
    bool brought;   // a player brought it to a room, where it is known by its edition too
    Blob source;    // self-contained text, from which level_parse makes the same stage
    Tuning *tuning; // NULL unless the stage has its own; playlist_rules picks it
    Point origin;   // where the stage's (0, 0) lies in its document, past any empty padding

    int32_t width, height; // in tiles
    uint8_t *tiles;
    int32_t room_count, thing_count, dressing_count, driven_deck_count, spawner_count, ledge_count;
    Room rooms[ROOM_CAP];
    Thing *things;
    ThingText *texts;   // one for each thing
    Dressing *dressing; // from left to right
    int32_t driven_decks[DRIVEN_DECK_CAP];
    int32_t former_mark_count;
    FormerMark former_marks[FORMER_MARK_CAP]; // not in the hash
    int32_t paper_count, curtain_count;
    int32_t set_piece_count;
    SetPiece set_pieces[SET_PIECE_CAP]; // in the order of their things
    Ledge *ledges;                      // by row, then from left to right
    LedgeLink *ledge_links;
    ThingGrid floors, close, around;
} Level;

// The last steps of loading. `floors` are the kinds that can be stood on; puppets plan paths over `hatches`.
bool level_index_things(Level *level, ThingKindSet floors, Error *error);
// How many entries the largest of those grids would have.
int64_t level_grid_entries(const Level *level);
bool level_find_ledges(Level *level, ThingKindSet hatches, Error *error);
void level_destroy(Level *level);

// What lists call it: its title, or else its heading, or else its name. In English; show it through TR().
static inline const char *stage_title(const Level *level)
{
    return level->listed_title[0] ? level->listed_title : level->name;
}

// Beyond the map's sides is solid; above and below it is empty.
static inline Tile level_tile(const Level *level, int32_t column, int32_t row)
{
    if (column < 0 || column >= level->width)
        return TILE_SOLID;
    if (row < 0 || row >= level->height)
        return TILE_EMPTY;
    return (Tile)level->tiles[row * level->width + column];
}

static inline int32_t tile_of(Fixed position)
{
    return floor_div(position, TILE);
}

static inline bool tile_blocks(Tile tile)
{
    return tile == TILE_SOLID || tile == TILE_CRATE;
}

static inline bool tile_supports(Tile tile)
{
    return tile_blocks(tile) || tile == TILE_BOARD;
}

// `thing` is a THING_SET_PIECE.
static inline const SetPiece *level_set_piece(const Level *level, int32_t thing)
{
    return &level->set_pieces[level->things[thing].slot];
}

// The set piece that makes this a stage for duels: it holds the start, and ends the stage. Or NO_THING.
int32_t level_duel_piece(const Level *level);
// Whether the box overlaps a solid tile.
bool level_blocks(const Level *level, Box box);
// How far it is down to the first tile that can be stood on, or to the bottom of the map.
Fixed level_drop_below(const Level *level, Point from);
// Whether a straight line meets no solid tile.
bool level_sight_clear(const Level *level, Point from, Point to);
// The first room that holds `point`, or NO_ROOM.
int32_t level_room_at(const Level *level, Point point);
// The ledge that is under `feet`, up to a few tiles down, or NO_LEDGE.
int32_t level_ledge_under(const Level *level, Point feet);
// The first ledge at height `y` that ends beyond `x`, or else the first that is lower, or else `ledge_count`.
int32_t level_ledge_from(const Level *level, Fixed y, Fixed x);

// Broad-phase queries. Each list is in index order, and may hold more than was asked for.

enum { FLOOR_RADIUS = PX(160), CLOSE_RADIUS = PX(320), AROUND_RADIUS = PX(1280) };

// The machines that a body with its feet at `point` could stand on.
ThingList level_floors_near(const Level *level, Point point);
// Everything but puppets that can come within CLOSE_RADIUS of `point`.
ThingList level_things_close(const Level *level, Point point);
// Everything that can come within AROUND_RADIUS of `point`: all that a view centred there shows or wakes.
ThingList level_things_around(const Level *level, Point point);

extern const char *const ITEM_NAMES[ITEM_COUNT];
