// What a stage may say about itself and its objects.
#include "content/catalogue.h"

#include "data/units.h"
#include "sim/machinery.h"

enum { TRAVEL_LIMIT = 100000, WIND_LIMIT = 900 };

const char *const ITEM_NAMES[ITEM_COUNT] = {"none", "brass-key", "tin-key", "winder", "lantern"};
static const char *const FACINGS[] = {"left", "right"};
static const char *const DRIVES[DRIVE_COUNT] = {"still", "clock", "weight", "ferry"};
static const char *const TEMPERAMENTS[TEMPERAMENT_COUNT] = {"patrol",   "echo",   "ham",
                                                            "stickler", "claque", "boarder"};
static const char *const TUNINGS[PRESET_COUNT] = {"house", "tissue", "plywood", "waxed", "brisk"};

static bool is_platform(int32_t kind)
{
    return machine_of(kind)->floor == FLOOR_PLATFORM;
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
        TR_LATER("Puppets and wing doors face left unless told, and a wind the way it blows."),
        CHOICE(FACINGS, NULL), .derived = true},
    [PROPERTY_RIDES] = {"rides", TR_LATER("Rides"), TR_LATER("The deck that carries it."),
        LINK(is_platform, TR_LATER("rides: must link to a deck"))},
    [PROPERTY_SECOND_HOUSE] = {"second_house", TR_LATER("Second house"),
        TR_LATER("It appears only in a second house."), FLAG},
    [PROPERTY_TEMPERAMENT] = {"temperament", TR_LATER("Temperament"),
        TR_LATER("How it behaves. It patrols unless told, or boards if it has a crank."),
        CHOICE(TEMPERAMENTS, "patrol"), .derived = true},
    [PROPERTY_SPEED] = {"speed", TR_LATER("Speed"), TR_LATER("How fast it walks, in percent of its usual pace."),
        WHOLE(25, 200, 5), .default_number = 100},
    [PROPERTY_CRANK] = {"crank", TR_LATER("Crank"), TR_LATER("The crank that a boarder makes for."),
        LINK(is_crank, TR_LATER("crank: must link to a crank"))},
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
    [PROPERTY_PERIOD] = {"period", TR_LATER("Period"), TR_LATER("The length of one round, at 60 ticks a second."),
        WHOLE(0, TICKS_LIMIT, 30)},
    [PROPERTY_ON] = {"on", TR_LATER("Working for"),
        TR_LATER("How many ticks of each period it works for: a third, unless told."),
        WHOLE(0, TICKS_LIMIT, 10), .derived = true},
    [PROPERTY_PHASE] = {"phase", TR_LATER("Phase"), TR_LATER("Shifts its round by this many ticks."),
        WHOLE(0, TICKS_LIMIT, 10)},
    [PROPERTY_ALWAYS] = {"always", TR_LATER("Always"), TR_LATER("It works without being triggered."), FLAG},
    [PROPERTY_SPEED_X] = {"speed_x", TR_LATER("Speed across"),
        TR_LATER("How fast it blows to the right, in pixels a second."), EITHER_WAY(WIND_LIMIT, 30)},
    [PROPERTY_SPEED_Y] = {"speed_y", TR_LATER("Speed down"),
        TR_LATER("How fast it blows down, in pixels a second. Below 0 it lifts."), EITHER_WAY(WIND_LIMIT, 30)},
    [PROPERTY_PULLS] = {"pulls", TR_LATER("Pulls"), TR_LATER("The machine that it triggers."),
        LINK(is_worked_by_lever, TR_LATER("pulls: must link to a machine that a lever can work, such as a trapdoor")), .required = true},
    [PROPERTY_SENDS] = {"sends", TR_LATER("Sends"), TR_LATER("The puppets that it sends on, with commas between."),
        .kind = VALUE_PUPPETS, .default_text = "corker"},
    [PROPERTY_CAP] = {"cap", TR_LATER("At once"), TR_LATER("How many of its puppets may be on at once."),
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
    [PROPERTY_TEXT] = {"text", TR_LATER("Text"), TR_LATER("What it has to say."), TEXT},
    [PROPERTY_ROOM_SET] = {"set", TR_LATER("Scenery"), TR_LATER("This room's scenery: the stage's, unless told."),
        ASSET(ASSET_SET, NULL), .derived = true},
    [PROPERTY_ROOM_DARK] = {"dark", TR_LATER("Dark"),
        TR_LATER("Whether this room is dark: as the stage is, unless told."), FLAG, .derived = true},

    [PROPERTY_SCENE] = {"scene", TR_LATER("Scene"), TR_LATER("The scene before this act of the show."),
        ASSET(ASSET_SCENE, "")},
    [PROPERTY_ENCORE] = {"encore", TR_LATER("Encore"), TR_LATER("The Applause in this act that earns a second trick."),
        WHOLE(0, INT32_MAX, 500), .default_number = INT32_MAX},
    [PROPERTY_STAGE_TITLE] = {"title", TR_LATER("Title"), TR_LATER("What the stage is called."), TEXT},
    [PROPERTY_HEADING] = {"heading", TR_LATER("Heading"), TR_LATER("The small line above the title."), TEXT},
    [PROPERTY_SET] = {"set", TR_LATER("Scenery"), TR_LATER("The backcloth, the flats and the look of the ground."),
        ASSET(ASSET_SET, "orchard")},
    [PROPERTY_MUSIC] = {"music", TR_LATER("Music"), TR_LATER("What the band plays."), ASSET(ASSET_MUSIC, "orchard")},
    [PROPERTY_DARK] = {"dark", TR_LATER("Dark"), TR_LATER("Only what is in Tansy's line of sight shows."), FLAG},
    [PROPERTY_TUNING] = {"tuning", TR_LATER("Tuning"),
        TR_LATER("Tissue floats, plywood is heavy, waxed floors slide, and brisk runs faster."),
        CHOICE(TUNINGS, "house")},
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
