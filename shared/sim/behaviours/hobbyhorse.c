// It paws, then gallops. It reins in only once it is past Tansy, so it can be baited over a ledge.
#include "sim/pathfinding.h"
#include "sim/temperament.h"
#include "sim/walker.h"

// A stickler does not set off with less of its patch than this ahead.
enum { SHORTEST_GALLOP = 5 * TILE };

static const WalkerStyle GALLOP = {.attack = walker_charge, .recover_ticks = 34};

static Intent hobbyhorse_think(const Thinker *self)
{
    const Actor *horse = self->actor;
    if (horse->pose == POSE_ATTACK) {
        bool past = horse->facing * (horse->body.at.x - self->tableau->tansy.body.at.x) > TILE;
        bool straying = temperament_would_stray(self, horse->facing * walker_skid_length(horse, GALLOP));
        return intent_toward(past || straying ? -horse->facing : 0);
    }
    int32_t way = temperament_sees_tansy(self, true);
    if (way == 0 || temperament_would_stray(self, way * SHORTEST_GALLOP))
        return temperament_steer(self);
    Intent intent = intent_toward(way);
    intent.pressed = BUTTON_ATTACK;
    return intent;
}

static void hobbyhorse_act(const Rules *rules, Tableau *tableau, Actor *horse, Intent intent)
{
    walker_act(rules, tableau, horse, intent, GALLOP);
}

// Nothing she carries stops a gallop.
static Reply hobbyhorse_receive(Tableau *tableau, Actor *horse, Blow blow)
{
    (void)tableau;
    (void)horse;
    bool galloping = blow.pose == POSE_ATTACK && blow.kind != BLOW_SANDBAG;
    return galloping || blow.kind == BLOW_BUTTON ? REPLY_SHRUGGED : REPLY_STAGGERED;
}

const BehaviourCode HOBBYHORSE_BEHAVIOUR = {
    .think = hobbyhorse_think, .act = hobbyhorse_act, .receive = hobbyhorse_receive};
