#include "content/catalogue.h"

#include "base/disk.h"
#include "base/paths.h"
#include "base/translation.h"
#include "data/units.h"
#include "sim/behaviour.h"
#include "sim/machinery.h"

#include <assert.h>
#include <string.h>

// Tiles and object types.

// clang-format off
const TileType TILE_TYPES[TILE_KIND_COUNT] = {
    [TILE_EMPTY] = {"empty", TR_LATER("Air"), TR_LATER("Nothing at all."), NULL},
    [TILE_SOLID] = {"solid", TR_LATER("Ground"), TR_LATER("Floors, walls and ceilings."), "editor/solid"},
    [TILE_BOARD] = {"board", TR_LATER("Board"), TR_LATER("Stood on from above, and passed from below."),
                    "sets/common/board"},
    [TILE_CRATE] = {"crate", TR_LATER("Crate"), TR_LATER("A prop that is as solid as the ground."), "sets/common/hamper"},
    [TILE_DROP] = {"drop", TR_LATER("Drop"), TR_LATER("A pit."), "editor/drop"},
    [TILE_VEIL] = {"veil", TR_LATER("Veil"), TR_LATER("Looks solid, and is not."), "editor/veil"},
};

#define PICKUP(which, size) GROUP_PICKUP, THING_PICKUP, size, size, .pickup = (which), .anchor = ANCHOR_FLOATS, .symmetric = true
#define ITEM(which) PICKUP(PICKUP_ITEM, 40), .item = (which), HAS_PROPERTIES(PROPERTY_BEARER)

// Neither puppets nor machines, and without the properties that every thing has.
static const ObjectType BUILT_IN_TYPES[] = {
    {"start", TR_LATER("Start"), TR_LATER("Where Tansy begins. A stage has exactly one."),
     GROUP_MARKER, THING_START, .width = 40, .height = 88},
    {"exit", TR_LATER("Exit"), TR_LATER("Touching it clears the stage."),
     GROUP_MARKER, THING_EXIT, .width = 80, .height = 160},
    {"chalk-mark", TR_LATER("Chalk mark"), TR_LATER("Where the next take begins, once she has passed it."),
     GROUP_MARKER, THING_CHALK_MARK, 40, 40, HAS_PROPERTIES(PROPERTY_REPLACES),
     .icon = {{.file = "props/chalk-slate"}, {.file = "props/chalk-mark"}}},
    {"door", TR_LATER("Door"), TR_LATER("Leads to another door, and may need a key."),
     GROUP_MARKER, THING_DOOR, 80, 120, HAS_PROPERTIES(PROPERTY_TO, PROPERTY_NEEDS), .icon = {{.file = "props/door-open"}}},
    {"prompter", TR_LATER("Prompter's box"), TR_LATER("Heals Tansy while she stands still, and talks."),
     GROUP_MARKER, THING_PROMPTER, 120, 100, HAS_PROPERTIES(PROPERTY_TITLE, PROPERTY_TEXT),
     STARTS_WITH({PROPERTY_TITLE, .text = TR_LATER("The Prompter")},
                 {PROPERTY_TEXT, .text = TR_LATER("Stand still a moment and I will paste you up.")})},
    {"sign", TR_LATER("Sign"), TR_LATER("Shows its title, and has more for whoever stops to read."),
     GROUP_MARKER, THING_SIGN, 60, 80, HAS_PROPERTIES(PROPERTY_TITLE, PROPERTY_TEXT),
     STARTS_WITH({PROPERTY_TITLE, .text = TR_LATER("This way")}),
     .icon = {{.file = "props/easel"}, {"props/sign", .x = -60, .y = -150}}},
    {"secret", TR_LATER("Secret"), TR_LATER("Touching it earns Applause."),
     GROUP_MARKER, THING_SECRET, .width = 80, .height = 80,
     .anchor = ANCHOR_FLOATS, .resize = RESIZE_BOTH, .symmetric = true, .icon = {{.file = "print/star"}}},

    {"set-piece", TR_LATER("Set piece"), TR_LATER("A fight. Curtains close at its sides until the puppets in it that have a wave are folded."),
     GROUP_MARKER, THING_SET_PIECE, SET_PIECE_MOST_WIDTH, 480, HAS_PROPERTIES(PROPERTY_TITLE, PROPERTY_ENDS_STAGE),
     .anchor = ANCHOR_FLOATS, .resize = RESIZE_BOTH, .symmetric = true, .icon = {{.file = "editor/set-piece"}}},

    {"button", TR_LATER("Button"), TR_LATER("One shot for the sling."), PICKUP(PICKUP_BUTTON, 24)},
    {"button-card", TR_LATER("Card of buttons"), TR_LATER("Several shots for the sling."),
     PICKUP(PICKUP_BUTTON_CARD, 40)},
    {"paste", TR_LATER_AS("glue", "Paste"), TR_LATER("Restores some of Tansy's health."), PICKUP(PICKUP_PASTE, 40)},
    {"bouquet", TR_LATER("Bouquet"), TR_LATER("Worth Applause."), PICKUP(PICKUP_BOUQUET, 40)},
    {"page", TR_LATER("Page"), TR_LATER("A page of the script, to hide somewhere hard to reach. Worth as much Applause as a secret."),
     PICKUP(PICKUP_PAGE, 40)},
    {"brass-key", TR_LATER("Brass key"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_BRASS_KEY)},
    {"tin-key", TR_LATER("Tin key"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_TIN_KEY)},
    {"winder", TR_LATER("Winder"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_WINDER)},
    {"lantern", TR_LATER("Lantern"), TR_LATER("Opens a door that needs it."), ITEM(ITEM_LANTERN)},

    {"room", TR_LATER("Room"), TR_LATER("The view stays inside it. With none, the whole stage is one room."),
     GROUP_SCENERY, OBJECT_ROOM, 1280, 720, HAS_PROPERTIES(PROPERTY_ROOM_SET, PROPERTY_ROOM_DARK),
     .anchor = ANCHOR_FLOATS, .resize = RESIZE_BOTH, .icon = {{.file = "editor/room"}}},
    {"dressing", TR_LATER("Dressing"), TR_LATER("Scenery that nothing touches. Its name picks the piece."),
     GROUP_SCENERY, OBJECT_DRESSING, 40, 40, HAS_PROPERTIES(PROPERTY_FACING)},
};

// clang-format on

_Static_assert(COUNT_OF(BUILT_IN_TYPES) + THING_KIND_COUNT + ACTOR_TYPE_CAP <= OBJECT_TYPE_CAP,
               "every type has a place");

static void add_property(ObjectType *type, PropertyId property)
{
    assert(type->property_count < OBJECT_PROPERTY_CAP);
    type->properties[type->property_count++] = property;
}

static ObjectType puppet_type(const Cast *cast, int32_t index)
{
    const ActorType *puppet = &cast->types[index];
    const BehaviourCode *behaviour = behaviour_of(puppet);
    ObjectType type = {cast->names[index],
                       cast->names[index],
                       behaviour->placing.help ? behaviour->placing.help
                                               : TR_LATER("A puppet from cast.json."),
                       GROUP_PUPPET,
                       THING_PUPPET,
                       max_i32(behaviour->placing.area_width, fixed_to_pixels(puppet->width)),
                       fixed_to_pixels(puppet->height),
                       .actor_type = index,
                       .faces_left = true,
                       .resize = RESIZE_WIDTH};
    if (behaviour->placing.floats) {
        type.height += type.height / 2;
        type.anchor = ANCHOR_FLOATS;
        type.resize = RESIZE_BOTH;
    }
    if (behaviour->placing.area_height > 0) {
        type.height = behaviour->placing.area_height;
        type.resize = RESIZE_BOTH;
    }
    if (behaviour->placing.walks) {
        add_property(&type, PROPERTY_TEMPERAMENT);
        add_property(&type, PROPERTY_SPEED);
        add_property(&type, PROPERTY_CRANK);
    }
    if (behaviour->ends_stage)
        add_property(&type, PROPERTY_NEXT_MARK);
    if (puppet->cost > 0 || (puppet->playable && !puppet->boss)) {
        add_property(&type, PROPERTY_WAVE);
        add_property(&type, PROPERTY_SPARE);
    }
    return type;
}

static ObjectType machine_type(int32_t kind)
{
    const MachineCode *machine = machine_of(kind);
    ObjectType type = machine->object;
    type.group = GROUP_MACHINE;
    type.kind = kind;
    type.rides_ferry |= machine->stalls_carrier;
    if (machine->floor == FLOOR_PLATFORM || machine->floor == FLOOR_HATCH) {
        type.anchor = machine->floor == FLOOR_HATCH ? ANCHOR_IN_FLOOR : ANCHOR_PLATFORM;
        type.resize = RESIZE_WIDTH;
    }
    if (machine_can_be_cast(machine))
        add_property(&type, PROPERTY_SPARE);
    for (int32_t at = 0; at < THING_SETTING_CAP && machine->settings[at].name; at++)
        add_property(&type, property_of_setting(kind, at));
    return type;
}

static ObjectType with_common_properties(ObjectType type)
{
    if (type.kind < THING_KIND_COUNT) {
        add_property(&type, PROPERTY_FACING);
        if (machine_of(type.kind)->floor != FLOOR_PAPER && machine_of(type.kind)->effect != TRIGGER_SLAMS)
            add_property(&type, PROPERTY_RIDES);
        add_property(&type, PROPERTY_SECOND_HOUSE);
    }
    return type;
}

static void add_type(Catalogue *catalogue, ObjectType type)
{
    catalogue->types[catalogue->count++] = with_common_properties(type);
}

static bool is_built_in(const char *name)
{
    for (int at = 0; at < COUNT_OF(BUILT_IN_TYPES); at++)
        if (strcmp(BUILT_IN_TYPES[at].name, name) == 0)
            return true;
    for (int32_t kind = 0; kind < THING_KIND_COUNT; kind++)
        if (thing_kind_is_machine(kind) && strcmp(machine_of(kind)->object.name, name) == 0)
            return true;
    return false;
}

void catalogue_fill(Catalogue *catalogue, const Cast *cast)
{
    catalogue->count = 0;
    for (ObjectGroup group = 0; group < GROUP_COUNT; group++) {
        for (int at = 0; at < COUNT_OF(BUILT_IN_TYPES); at++)
            if (BUILT_IN_TYPES[at].group == group)
                add_type(catalogue, BUILT_IN_TYPES[at]);
        for (int32_t kind = 0; group == GROUP_MACHINE && kind < THING_KIND_COUNT; kind++)
            if (thing_kind_is_machine(kind))
                add_type(catalogue, machine_type(kind));
        for (int32_t index = 0; group == GROUP_PUPPET && index < cast->count; index++)
            if (cast->types[index].card > 0 && !is_built_in(cast->names[index]))
                add_type(catalogue, puppet_type(cast, index));
    }
}

void catalogue_prefer_puppets(Catalogue *catalogue, const Cast *cast)
{
    for (ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++) {
        bool was_released = type->kind == THING_PICKUP
                                ? type->pickup != PICKUP_PAGE
                                : type->kind < THING_SET_PIECE || type->kind >= THING_KIND_COUNT;
        int32_t namesake = was_released ? NO_ACTOR_TYPE : cast_find(cast, type->name);
        if (namesake != NO_ACTOR_TYPE && cast->types[namesake].card > 0)
            *type = with_common_properties(puppet_type(cast, namesake));
    }
}

static const ObjectType *type_named(const Catalogue *catalogue, const char *name)
{
    for (const ObjectType *type = catalogue->types; type < catalogue->types + catalogue->count; type++)
        if (strcmp(type->name, name) == 0)
            return type;
    return NULL;
}

// The shipped stages must still load with a player's own copy of a cast from before these puppets.
static const struct {
    const char *name, *stand_in;
} STAND_INS[] = {{"kite", "clacker"},
                 {"tea-tray", "corker"},
                 {"pincushion", "corker"},
                 {"concertina", "corker"},
                 {"draught-excluder", "metronome"},
                 {"metronome-scherzo", "metronome"},
                 {"metronome-finale", "metronome"},
                 {"pendulum", "moth"},
                 {"understudy-in-costume", "metronome"},
                 {"flat-iron", "metronome"}};

const ObjectType *catalogue_find(const Catalogue *catalogue, const char *name)
{
    const ObjectType *type = type_named(catalogue, name);
    for (int at = 0; !type && at < COUNT_OF(STAND_INS); at++)
        if (strcmp(STAND_INS[at].name, name) == 0)
            type = type_named(catalogue, STAND_INS[at].stand_in);
    return type;
}

bool object_type_has(const ObjectType *type, PropertyId property)
{
    for (int32_t at = 0; at < type->property_count; at++)
        if (type->properties[at] == property)
            return true;
    return false;
}

// Properties.

enum { TRAVEL_LIMIT = 100000, WIND_LIMIT = 900 };

const char *const ITEM_NAMES[ITEM_COUNT] = {"none", "brass-key", "tin-key", "winder", "lantern"};
static const char *const FACINGS[] = {"left", "right"};
static const char *const DRIVES[DRIVE_COUNT] = {"still", "clock", "weight", "ferry"};
static const char *const TEMPERAMENTS[TEMPERAMENT_COUNT] = {"patrol", "echo",    "ham",   "stickler",
                                                            "claque", "boarder", "hunter"};
static const char *const EMPTY_SEATS[EMPTY_SEAT_COUNT] = {"absent", "gentle", "keen", "earnest"};
static const char *const TUNINGS[PRESET_COUNT] = {"house", "tissue", "plywood", "waxed", "brisk"};

static bool is_platform(int32_t kind)
{
    return machine_of(kind)->floor == FLOOR_PLATFORM && !machine_of(kind)->bears;
}

static bool is_crank(int32_t kind)
{
    return machine_of(kind)->stalls_carrier;
}

static bool is_worked_by_lever(int32_t kind)
{
    return machine_of(kind)->lever_works_it;
}

static bool is_puppet(int32_t kind)
{
    return kind == THING_PUPPET;
}

static bool is_chalk_mark(int32_t kind)
{
    return kind == THING_CHALK_MARK;
}

static bool is_door(int32_t kind)
{
    return kind == THING_DOOR;
}

#define FLAG .kind = VALUE_FLAG, .high = 1
#define RANGE(least, most, stride) .low = (least), .high = (most), .step = (stride)
#define WHOLE(least, most, stride) .kind = VALUE_WHOLE, RANGE(least, most, stride)
#define EITHER_WAY(most, stride) .kind = VALUE_NUMBER, RANGE(-(most), most, stride)
#define TEXT .kind = VALUE_TEXT, .default_text = ""
#define CHOICE(names, first)                                                                                 \
    .kind = VALUE_CHOICE, .choices = (names), .choice_count = COUNT_OF(names), .default_text = (first)
#define LINK(test, error) .kind = VALUE_LINK, .high = INT32_MAX, .links_to = (test), .bad_link = (error)
#define ASSET(which, first) .kind = VALUE_ASSET, .asset = (which), .default_text = (first)
#define TUNED(least, most, stride, house)                                                                    \
    WHOLE(least, most, stride), .default_number = (house), .derived = true

// clang-format off
static const Property PROPERTIES[PROPERTY_COUNT] = {
    [PROPERTY_FACING] = {"facing", TR_LATER("Facing"),
        TR_LATER("By default, puppets and wing doors face left, and a wind the way it blows."),
        CHOICE(FACINGS, NULL), .derived = true},
    [PROPERTY_RIDES] = {"rides", TR_LATER("Rides"), TR_LATER("The deck that carries it."),
        LINK(is_platform, TR_LATER("rides: must link to a deck"))},
    [PROPERTY_SECOND_HOUSE] = {"second_house", TR_LATER("Second house"),
        TR_LATER("It appears only in a second house, the harder run that follows a win."), FLAG},
    [PROPERTY_TEMPERAMENT] = {"temperament", TR_LATER("Temperament"),
        TR_LATER("How it behaves. The default is Patrol; Boarder if it has a crank; Hunter if it has a wave."),
        CHOICE(TEMPERAMENTS, "patrol"), .derived = true},
    [PROPERTY_SPEED] = {"speed", TR_LATER("Speed"), TR_LATER("How fast it walks, in percent of its usual pace."),
        WHOLE(25, 200, 5), .default_number = 100},
    [PROPERTY_CRANK] = {"crank", TR_LATER("Crank"), TR_LATER("The crank that a boarder walks to."),
        LINK(is_crank, TR_LATER("crank: must link to a crank"))},
    [PROPERTY_NEXT_MARK] = {"next_mark", TR_LATER("Next mark"), TR_LATER("Folding it takes Tansy to this chalk mark, and does not clear the stage."),
        LINK(is_chalk_mark, TR_LATER("next_mark: must link to a chalk mark"))},
    [PROPERTY_BEARER] = {"bearer", TR_LATER("Bearer"), TR_LATER("The puppet that carries it."),
        LINK(is_puppet, TR_LATER("bearer: must link to a puppet"))},
    [PROPERTY_DRIVE] = {"drive", TR_LATER("Drive"),
        TR_LATER("What moves it: nothing, the clock, Tansy's weight, or one crossing with her aboard."),
        CHOICE(DRIVES, "still")},
    [PROPERTY_TRAVEL_X] = {"travel_x", TR_LATER("Travel across"),
        TR_LATER("How far it goes to the right, in pixels."), EITHER_WAY(TRAVEL_LIMIT, TILE_PIXELS)},
    [PROPERTY_TRAVEL_Y] = {"travel_y", TR_LATER("Travel down"), TR_LATER("How far it goes down, in pixels."),
        EITHER_WAY(TRAVEL_LIMIT, TILE_PIXELS)},
    [PROPERTY_PARTNER] = {"partner", TR_LATER("Partner"), TR_LATER("The weight deck that this one moves with."),
        LINK(is_platform, TR_LATER("partner: must link to a deck"))},
    [PROPERTY_PERIOD] = {"period", TR_LATER("Period"), TR_LATER("The length of one cycle, at 60 ticks a second."),
        WHOLE(0, TICKS_LIMIT, 30)},
    [PROPERTY_ON] = {"on", TR_LATER("Working for"),
        TR_LATER("How many ticks of each period it works for. The default is a third."),
        WHOLE(0, TICKS_LIMIT, 10), .derived = true},
    [PROPERTY_PHASE] = {"phase", TR_LATER("Phase"), TR_LATER("Shifts its cycle by this many ticks."),
        WHOLE(0, TICKS_LIMIT, 10)},
    [PROPERTY_ALWAYS] = {"always", TR_LATER("Always"), TR_LATER("It works without being triggered."), FLAG},
    [PROPERTY_SPEED_X] = {"speed_x", TR_LATER("Speed across"),
        TR_LATER("How fast it blows to the right, in pixels a second."), EITHER_WAY(WIND_LIMIT, 30)},
    [PROPERTY_SPEED_Y] = {"speed_y", TR_LATER("Speed down"),
        TR_LATER("How fast it blows down, in pixels a second. Below 0 it lifts."), EITHER_WAY(WIND_LIMIT, 30)},
    [PROPERTY_PULLS] = {"pulls", TR_LATER("Pulls"), TR_LATER("The machine that it triggers."),
        LINK(is_worked_by_lever, TR_LATER("pulls: must link to a machine that a lever can work, such as a trapdoor")), .required = true},
    [PROPERTY_SENDS] = {"sends", TR_LATER("Sends"), TR_LATER("The puppets that it spawns, separated by commas."),
        .kind = VALUE_PUPPETS, .default_text = "corker"},
    [PROPERTY_CAP] = {"cap", TR_LATER("At once"), TR_LATER("How many of its puppets may exist at once."),
        WHOLE(1, 16, 1), .default_number = 2},
    [PROPERTY_PAYING] = {"paying", TR_LATER("Paying"), TR_LATER("How many of its puppets earn Applause."),
        WHOLE(0, 1000, 1), .default_number = 3},
    [PROPERTY_FLOWN] = {"flown", TR_LATER("Flown"),
        TR_LATER("It lowers puppets from where it hangs, once the view is under it."), FLAG},
    [PROPERTY_TO] = {"to", TR_LATER("Leads to"), TR_LATER("The door that Tansy comes out of."),
        LINK(is_door, TR_LATER("to: must link to a door")), .required = true},
    [PROPERTY_NEEDS] = {"needs", TR_LATER("Needs"), TR_LATER("What Tansy must carry to open it."),
        CHOICE(ITEM_NAMES, "none")},
    [PROPERTY_TITLE] = {"title", TR_LATER("Title"), TR_LATER("A word or two that always show."), TEXT},
    [PROPERTY_TEXT] = {"text", TR_LATER("Text"), TR_LATER("What the player can stop to read."), TEXT},
    [PROPERTY_ROOM_SET] = {"set", TR_LATER("Scenery"), TR_LATER("This room's scenery. The default is the stage's."),
        ASSET(ASSET_SET, NULL), .derived = true},
    [PROPERTY_ROOM_DARK] = {"dark", TR_LATER("Dark"),
        TR_LATER("Whether this room is dark. The default is the stage's setting."), FLAG, .derived = true},

    [PROPERTY_WAVE] = {"wave", TR_LATER("Wave"),
        TR_LATER("When it comes on in the set piece round it, from 1. With 0 it is no part of one."), WHOLE(0, WAVE_CAP, 1)},
    [PROPERTY_SPARE] = {"spare", TR_LATER("Spare"),
        TR_LATER("It is left out of its set piece, unless the Understudy pays to fill its place."), FLAG},
    [PROPERTY_ENDS_STAGE] = {"ends_stage", TR_LATER("Ends the stage"),
        TR_LATER("Winning it clears the stage. With the start inside it, the stage can be used for duels."), FLAG},
    [PROPERTY_REPLACES] = {"replaces", TR_LATER("Replaces"),
        TR_LATER("The ids of removed chalk marks, with commas. A run saved at one of them resumes here."), TEXT},

    [PROPERTY_SCENE] = {"scene", TR_LATER("Scene"), TR_LATER("The scene before this stage of the show."),
        ASSET(ASSET_SCENE, "")},
    [PROPERTY_ENCORE] = {"encore", TR_LATER("Encore"), TR_LATER("This stage's share of the Applause in its act that earns a second trick."),
        WHOLE(0, INT32_MAX, 500), .default_number = NO_ENCORE},
    [PROPERTY_CONTINUES_ACT] = {"continues_act", TR_LATER("Same act"),
        TR_LATER("In the show, it belongs to the same act as the stage before, so no trick is offered between them."), FLAG},
    [PROPERTY_STAGE_TITLE] = {"title", TR_LATER("Title"), TR_LATER("What the stage is called."), TEXT},
    [PROPERTY_AUTHOR] = {"author", TR_LATER("Author"), TR_LATER("Who made the stage. Lists show it beside the title."), TEXT},
    [PROPERTY_HEADING] = {"heading", TR_LATER("Heading"), TR_LATER("The small line above the title."), TEXT},
    [PROPERTY_SET] = {"set", TR_LATER("Scenery"), TR_LATER("The background, and the look of the ground."),
        ASSET(ASSET_SET, "orchard")},
    [PROPERTY_MUSIC] = {"music", TR_LATER("Music"), TR_LATER("The stage's music."), ASSET(ASSET_MUSIC, "orchard")},
    [PROPERTY_DARK] = {"dark", TR_LATER("Dark"), TR_LATER("Only what is in Tansy's line of sight shows."), FLAG},
    [PROPERTY_PAR_SECONDS] = {"par_seconds", TR_LATER("Par time"),
        TR_LATER("A review gives a star for clearing the stage in this many seconds. With 0 it is estimated."), WHOLE(0, 3600, 5)},
    [PROPERTY_PAR_APPLAUSE] = {"par_applause", TR_LATER("Par Applause"),
        TR_LATER("A review gives a star for this much Applause. With 0 it is estimated."), WHOLE(0, 1000000, 100)},
    [PROPERTY_PAR_HITS] = {"par_hits", TR_LATER("Par hits"),
        TR_LATER("A review gives a star for taking no more hits than this."), WHOLE(0, 99, 1), .default_number = 2},
    [PROPERTY_TUNING] = {"tuning", TR_LATER("Tuning"),
        TR_LATER("Tissue floats, plywood is heavy, waxed floors slide, and brisk runs faster."),
        CHOICE(TUNINGS, "house")},
    [PROPERTY_EMPTY_SEAT] = {"empty_seat", TR_LATER("Empty seat"),
        TR_LATER("How the Understudy plays when nobody has the seat."), CHOICE(EMPTY_SEATS, "absent")},
    [PROPERTY_GRAVITY] = {"stage.gravity", TR_LATER("Gravity"),
        TR_LATER("How hard everything falls, in pixels a second, each second."), TUNED(900, 5400, 100, 2700)},
    [PROPERTY_FALL_SPEED] = {"stage.fall_speed", TR_LATER("Fastest fall"),
        TR_LATER("The fastest that anything falls, in pixels a second."), TUNED(300, 1500, 30, 900)},
    [PROPERTY_RUN_SPEED] = {"tansy.run_speed", TR_LATER("Run"),
        TR_LATER("How fast Tansy runs, in pixels a second."), TUNED(150, 600, 15, 300)},
    [PROPERTY_JUMP_SPEED] = {"tansy.jump_speed", TR_LATER("Jump"),
        TR_LATER("How fast Tansy leaves the floor, in pixels a second."), TUNED(495, 1500, 15, 1005)},
    [PROPERTY_GROUND_ACCELERATION] = {"tansy.ground_acceleration", TR_LATER("Grip"),
        TR_LATER("How quickly Tansy starts and stops on foot."), TUNED(300, 9000, 100, 2700)},
    [PROPERTY_AIR_ACCELERATION] = {"tansy.air_acceleration", TR_LATER("Steering"),
        TR_LATER("How quickly Tansy turns in the air."), TUNED(300, 9000, 60, 1980)},
    [PROPERTY_GLIDE_FALL_SPEED] = {"tansy.glide_fall_speed", TR_LATER("Glide"),
        TR_LATER("How fast Tansy sinks under her parasol, in pixels a second."), TUNED(40, 300, 10, 120)},
    [PROPERTY_BOUNCE_SPEED] = {"parasol.bounce_speed", TR_LATER("Bounce"),
        TR_LATER("How fast Tansy bounces off a puppet, in pixels a second."), TUNED(450, 1500, 30, 930)},
    [PROPERTY_REFILL_TICKS] = {"glove.refill_ticks", TR_LATER("Cue refill"),
        TR_LATER("How many ticks the Understudy waits for each new cue."), TUNED(60, 1200, 30, 300)},
};
// clang-format on

const Property *property_info(PropertyId id)
{
    if (id < PROPERTY_FIRST_SETTING || id >= PROPERTY_FIRST_OF_MAP)
        return &PROPERTIES[id];
    int32_t setting = (int32_t)id - PROPERTY_FIRST_SETTING;
    return &machine_of(setting / THING_SETTING_CAP)->settings[setting % THING_SETTING_CAP];
}

const char *property_tiled_type(const Property *property)
{
    switch (property->kind) {
    case VALUE_FLAG:
        return "bool";
    case VALUE_WHOLE:
        return "int";
    case VALUE_NUMBER:
        return "float";
    case VALUE_LINK:
        return "object";
    default:
        return "string";
    }
}

static const int32_t PRESETS[PRESET_COUNT][PROPERTY_COUNT] = {
    [PRESET_TISSUE] = {[PROPERTY_GRAVITY] = 1400,
                       [PROPERTY_FALL_SPEED] = 540,
                       [PROPERTY_JUMP_SPEED] = 870,
                       [PROPERTY_GLIDE_FALL_SPEED] = 80,
                       [PROPERTY_BOUNCE_SPEED] = 810},
    [PRESET_PLYWOOD] =
        {[PROPERTY_GRAVITY] = 3400, [PROPERTY_FALL_SPEED] = 1200, [PROPERTY_GLIDE_FALL_SPEED] = 200},
    [PRESET_WAXED] = {[PROPERTY_GROUND_ACCELERATION] = 600, [PROPERTY_RUN_SPEED] = 345},
    [PRESET_BRISK] = {[PROPERTY_RUN_SPEED] = 405,
                      [PROPERTY_GROUND_ACCELERATION] = 3600,
                      [PROPERTY_AIR_ACCELERATION] = 2640,
                      [PROPERTY_REFILL_TICKS] = 210},
};

int32_t catalogue_preset_value(Preset preset, PropertyId id)
{
    return PRESETS[preset][id];
}

int32_t catalogue_tuned(const char *preset, PropertyId id)
{
    for (int at = 0; at < PRESET_COUNT; at++)
        if (PRESETS[at][id] != 0 && strcmp(property_info(PROPERTY_TUNING)->choices[at], preset) == 0)
            return PRESETS[at][id];
    return property_info(id)->default_number;
}

// The scenery, music and dressing that a stage may name: whatever this copy of the game has.

// The pieces that loop by themselves. The pit's follows the Metronome.
static const char *const MUSIC[] = {"behind-the-scenes",
                                    "draught-excluder",
                                    "flat-iron",
                                    "interval",
                                    "loft",
                                    "orchard",
                                    "pit",
                                    "playbill",
                                    "sea",
                                    "shadow-play",
                                    "transformation",
                                    "understudy"};

static const struct {
    const char *folder, *ending;
} ASSET_FOLDERS[ASSET_KIND_COUNT] = {
    [ASSET_SET] = {"art/sets", ".json"},
    [ASSET_DRESSING] = {"art/props/dressing", ".svg"},
    [ASSET_SCENE] = {"scripts", ".lua"},
};

typedef struct {
    json_t *names;
    const char *ending;
} AssetList;

static bool list_name(const char *path, const char *name, void *context)
{
    (void)path;
    AssetList *listing = context;
    const char *dot = strchr(name, '.');
    if (dot && strcmp(dot, listing->ending) == 0)
        json_array_append_new(listing->names, json_stringn(name, (size_t)(dot - name)));
    return true;
}

json_t *catalogue_assets(AssetKind kind)
{
    json_t *names = json_array();
    if (kind == ASSET_MUSIC) {
        for (int at = 0; at < COUNT_OF(MUSIC); at++)
            json_array_append_new(names, json_string(MUSIC[at]));
        return names;
    }
    AssetList listing = {names, ASSET_FOLDERS[kind].ending};
    folder_walk(path_shipped(ASSET_FOLDERS[kind].folder).text, list_name, &listing, &(Error){""});
    return names;
}

bool catalogue_has_asset(const json_t *names, const char *name, Error *error)
{
    for (size_t at = 0; at < json_array_size(names); at++)
        if (strcmp(json_string_value(json_array_get(names, at)), name) == 0)
            return true;

    return json_array_size(names) == 0 || error_set(error, TR("this game has none called \"%s\""), name);
}
