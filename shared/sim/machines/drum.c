// A springy drum. It throws Tansy up when she comes down on its skin, and higher for a bounce of her parasol.
#include "sim/machinery.h"

#include "sim/spring.h"
#include "sim/tansy.h"

enum { HEIGHT }; // its place in `settings`
enum { BOUNCE_PERCENT = 150, SKIN_DEPTH = PX(16) };

static const char *measure_throw(const Level *level, const Cast *cast, Thing *drum)
{
    (void)level;
    (void)cast;
    drum->travel.y = -PX(drum->settings[HEIGHT]);
    drum->sweep.top += scale_i32(drum->travel.y, BOUNCE_PERCENT, 100);
    return NULL;
}

static void throw_up(const Rules *rules, Tableau *tableau, int32_t index, Air *air)
{
    (void)air;
    Tansy *tansy = &tableau->tansy;
    Body *body = &tansy->body;
    Box drum = thing_box(rules, tableau, index);
    Box own = tansy_box(rules, tansy);
    bool falling = body->footing == FOOTING_AIR;
    Fixed next_y = own.bottom + (falling ? body->speed.y + rules->tuning->stage.gravity : 0);
    if (tansy->state != TANSY_ON_STAGE || body->speed.y < 0 || own.right <= drum.left ||
        own.left >= drum.right || next_y < drum.top || own.bottom > drum.top + SKIN_DEPTH ||
        !thing_enabled(rules, tableau, index))
        return;
    if (!stage_blocks(rules, tableau, box_moved(own, (Point){0, drum.top - own.bottom})))
        body->at.y = drum.top;
    bool bounced = tansy->swing == SWING_PLUNGE;
    Fixed height = scale_i32(-rules->level->things[index].travel.y, bounced ? BOUNCE_PERCENT : 100, 100);
    spring_throw(rules, tableau, index, height, bounced);
}

const MachineCode DRUM_MACHINE = {
    .object = {.name = "drum",
               .label = TR_LATER("Drum"),
               .help = TR_LATER("Throws Tansy up when she lands on it, and higher for a parasol bounce."),
               .width = 120,
               .height = 60,
               .symmetric = true},
    .settings = {[HEIGHT] = {"throw", TR_LATER("Throw"),
                             TR_LATER("How high it throws her, in pixels. A bounce goes half as high again."),
                             VALUE_WHOLE, .low = 80, .high = 600, .step = 40, .default_number = 240}},
    .prepare = measure_throw,
    .is_spring = true,
    .aids_travel = true,
    .move_tansy = throw_up,
};
