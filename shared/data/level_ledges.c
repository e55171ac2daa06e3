// The puppets' navigation graph: the floors of a stage, and the hops and drops between them.
#include "data/level.h"

#include "base/translation.h"

#include <stdlib.h>

enum { HEADROOM_TILES = 3, HOP_TILES = 3, FALL_TILES = 10, GLANCE_TILES = 6 };
enum { LEAP = 2 * TILE, STRIDE = TILE - PX(4) }; // the widest gap to hop; how far a walker keeps from an edge

int32_t level_ledge_from(const Level *level, Fixed y, Fixed x)
{
    int32_t low = 0;
    int32_t high = level->ledge_count;
    while (low < high) {
        int32_t middle = (low + high) / 2;
        const Ledge *ledge = &level->ledges[middle];
        if (ledge->y < y || (ledge->y == y && ledge->right <= x))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static int32_t ledge_below(const Level *level, Point from, int32_t tiles)
{
    for (int32_t row = tile_of(from.y + TILE - 1); tiles-- >= 0; row++) {
        int32_t index = level_ledge_from(level, row * TILE, from.x);
        if (index < level->ledge_count && level->ledges[index].y == row * TILE &&
            level->ledges[index].left <= from.x)
            return index;
        if (tile_blocks(level_tile(level, tile_of(from.x), row)))
            break;
    }
    return NO_LEDGE;
}

int32_t level_ledge_under(const Level *level, Point feet)
{
    return ledge_below(level, feet, GLANCE_TILES);
}

// Which tiles have a closed hatch along the middle of their top edge. The caller frees it.
static bool *find_lids(const Level *level, ThingKindSet hatches)
{
    bool *lids = calloc((size_t)level->width * (size_t)level->height, sizeof *lids);
    for (const Thing *thing = level->things; lids && thing < level->things + level->thing_count; thing++) {
        int32_t row = tile_of(thing->box.top);
        if (!(hatches >> thing->kind & 1U) || thing->always || thing->carrier != NO_THING ||
            thing->box.top != row * TILE || row < 0 || row >= level->height)
            continue;
        int32_t end = min_i32(tile_of(thing->box.right + TILE / 2 - 1), level->width);
        for (int32_t column = max_i32(tile_of(thing->box.left + TILE / 2 - 1), 0); column < end; column++)
            lids[row * level->width + column] = true;
    }
    return lids;
}

static bool walkable(const Level *level, const bool *lids, int32_t column, int32_t row)
{
    if (!tile_supports(level_tile(level, column, row)) && !lids[row * level->width + column])
        return false;
    for (int32_t above = 1; above <= HEADROOM_TILES; above++)
        if (tile_blocks(level_tile(level, column, row - above)))
            return false;
    return true;
}

// Returns how many there are, and stores them unless `ledges` is NULL.
static int32_t trace_ledges(const Level *level, const bool *lids, Ledge *ledges)
{
    int32_t count = 0;
    for (int32_t row = 0; row < level->height; row++)
        for (int32_t column = 0; column < level->width; column++) {
            int32_t first = column;
            while (column < level->width && walkable(level, lids, column, row))
                column++;
            if (column > first && ledges)
                ledges[count] = (Ledge){.left = first * TILE, .right = column * TILE, .y = row * TILE};
            count += column > first;
        }
    return count;
}

typedef struct {
    LedgeLink *links; // NULL while counting
    int32_t count;
} LinkList;

static void add_link(LinkList *list, LedgeLink link)
{
    if (link.ledge == NO_LEDGE)
        return;
    if (list->links)
        list->links[list->count] = link;
    list->count++;
}

static bool board_at(const Level *level, Fixed x, Fixed y)
{
    return level_tile(level, tile_of(x), tile_of(y)) == TILE_BOARD;
}

// A hop needs room straight up from its start, and then across at the higher of the two floors.
static void add_hop_if_clear(const Level *level, const Ledge *from, LedgeLink hop, LinkList *list)
{
    Fixed top = min_i32(from->y, level->ledges[hop.ledge].y);
    Fixed head = top - HEADROOM_TILES * TILE;
    Box up = {hop.from_x - 1, head, hop.from_x + 1, from->y};
    Box across = {min_i32(hop.from_x, hop.to_x), head, max_i32(hop.from_x, hop.to_x) + 1, top};
    if (!level_blocks(level, up) && !level_blocks(level, across))
        add_link(list, hop);
}

static void add_hops(const Level *level, const Ledge *from, int32_t index, LinkList *list)
{
    const Ledge *to = &level->ledges[index];
    Fixed rise = from->y - to->y;
    Fixed left = max_i32(from->left, to->left);
    Fixed right = min_i32(from->right, to->right);
    Fixed middle = left + (right - left) / 2;
    if (left < right && rise <= 0)
        return;
    if (left < right && board_at(level, middle, to->y)) {
        add_hop_if_clear(level, from, (LedgeLink){LEDGE_HOP, index, middle, middle}, list);
        return;
    }
    if (left - right > (rise <= TILE ? LEAP : TILE))
        return;
    // A hop up starts short of the wall, to rise clear of it. A hop across starts at the edge.
    Fixed run_up = rise > 0 ? STRIDE : 0;
    if (from->left < to->left)
        add_hop_if_clear(
            level, from,
            (LedgeLink){LEDGE_HOP, index, min_i32(from->right, to->left - run_up), to->left + TILE / 2},
            list);
    if (from->right > to->right)
        add_hop_if_clear(
            level, from,
            (LedgeLink){LEDGE_HOP, index, max_i32(from->left, to->right + run_up), to->right - TILE / 2},
            list);
}

static void add_links_from(const Level *level, const Ledge *from, LinkList *list)
{
    for (int32_t way = -1; way <= 1; way += 2) {
        Fixed brink = way < 0 ? from->left : from->right;
        Point beyond = {brink + way * STRIDE, from->y};
        if (!level_blocks(level, box_standing(beyond, TILE, HEADROOM_TILES * TILE)))
            add_link(list,
                     (LedgeLink){LEDGE_WALK_OFF, ledge_below(level, beyond, FALL_TILES), brink, beyond.x});
    }
    Fixed middle = from->left + (from->right - from->left) / 2;
    if (board_at(level, middle, from->y)) {
        int32_t under = ledge_below(level, (Point){middle, from->y + TILE}, FALL_TILES);
        add_link(list, (LedgeLink){LEDGE_DROP_THROUGH, under, middle, middle});
    }
    for (Fixed y = from->y - HOP_TILES * TILE; y <= from->y + TILE; y += TILE)
        for (int32_t index = level_ledge_from(level, y, from->left - LEAP - 1);
             index < level->ledge_count && level->ledges[index].y == y &&
             level->ledges[index].left <= from->right + LEAP;
             index++)
            add_hops(level, from, index, list);
}

static int32_t trace_links(Level *level)
{
    LinkList list = {.links = level->ledge_links};
    for (Ledge *ledge = level->ledges; ledge < level->ledges + level->ledge_count; ledge++) {
        ledge->first_link = list.count;
        add_links_from(level, ledge, &list);
        ledge->link_count = list.count - ledge->first_link;
    }
    return list.count;
}

bool level_find_ledges(Level *level, ThingKindSet hatches, Error *error)
{
    bool *lids = find_lids(level, hatches);
    if (lids)
        level->ledges = calloc((size_t)trace_ledges(level, lids, NULL) + 1, sizeof *level->ledges);
    if (lids && level->ledges)
        level->ledge_count = trace_ledges(level, lids, level->ledges);
    free(lids);
    if (!level->ledges)
        return error_set(error, TR("out of memory"));
    level->ledge_links = calloc((size_t)trace_links(level) + 1, sizeof *level->ledge_links);
    if (!level->ledge_links)
        return error_set(error, TR("out of memory"));
    trace_links(level);
    return true;
}
