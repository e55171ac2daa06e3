#include "draw/set/stock.h"

#include "base/document.h"
#include "base/paths.h"
#include "base/words.h"
#include "draw/set/paper.h"

#include <string.h>

#define WIDEST_DRESSING 400.0F

const Set *stock_set(Stock *stock, Canvas *canvas, const char *name, Error *error)
{
    for (const Set *set = stock->sets; set < stock->sets + stock->set_count; set++)
        if (!strcmp(set->name, name))
            return set;
    Path path = path_shipped(path_format("art/sets/%s.json", name).text);
    if (!name_is_plain(name) || strlen(name) >= NAME_SIZE || !file_exists(path.text)) {
        error_set(error, TR("there is no set called \"%s\" in art/sets"), name);
        return NULL;
    }
    // A stage fills all but the last place, which scenes take in turn.
    stock->set_count = min_i32(stock->set_count, STOCK_SET_CAP - 1);
    Set *set = &stock->sets[stock->set_count];
    if (!set_load(canvas, path.text, set, error))
        return NULL;
    SDL_strlcpy(set->name, name, sizeof set->name);
    stock->set_count++;
    return set;
}

static Art *find_piece(const Stock *stock, const char *name)
{
    for (int i = 0; i < stock->piece_count; i++)
        if (!strcmp(stock->pieces[i].name, name))
            return stock->pieces[i].art;
    return NULL;
}

static bool load_piece(Stock *stock, Canvas *canvas, const char *name, Error *error)
{
    if (find_piece(stock, name))
        return true;
    if (!name_is_plain(name) ||
        !file_exists(path_shipped(path_format("art/props/dressing/%s.svg", name).text).text))
        return error_set(error, TR("there is no piece called \"%s\" in art/props/dressing"), name);
    if (stock->piece_count == STOCK_PIECE_CAP)
        return error_set(error, TR("a stage may use at most %d kinds of dressing"), STOCK_PIECE_CAP);
    Art *art = paper_load(canvas, path_format("props/dressing/%s", name).text, error);
    if (!art)
        return false;
    SDL_strlcpy(stock->pieces[stock->piece_count].name, name, NAME_SIZE);
    stock->pieces[stock->piece_count++].art = art;
    return true;
}

bool stock_fill(Stock *stock, Canvas *canvas, const Level *level, Error *error)
{
    error->text[0] = '\0';
    stock->set_count = stock->piece_count = 0;
    for (const Room *room = level->rooms; room < level->rooms + level->room_count; room++)
        if (!stock_set(stock, canvas, room->set, error))
            return error_at(error, "stage %s", level->name);
    for (int32_t i = 0; i < level->dressing_count; i++) {
        const Dressing *piece = &level->dressing[i];
        if (!load_piece(stock, canvas, piece->name, error))
            return error_at(error, TR("stage %s: dressing at (%d, %d)"), level->name,
                            fixed_to_pixels(piece->feet.x), fixed_to_pixels(piece->feet.y));
    }
    return true;
}

static void set_prepare(const Set *set, Canvas *canvas)
{
    const GroundArt *ground = &set->ground;
    Art *const plain[] = {set->backcloth, ground->floor, ground->under, ground->top,
                          ground->fill,   ground->board, ground->crate, ground->surf};
    for (int i = 0; i < COUNT_OF(plain); i++)
        if (plain[i])
            art_prepare(canvas, plain[i], FORM_PLAIN);
    for (const Layer *layer = set->layers; layer < set->layers + set->layer_count; layer++)
        art_prepare(canvas, layer->art, layer->shadow > 0 && !layer->is_row ? FORM_SHADOW : FORM_PLAIN);
}

void stock_prepare(const Stock *stock, Canvas *canvas)
{
    for (const Set *set = stock->sets; set < stock->sets + stock->set_count; set++)
        set_prepare(set, canvas);
    for (int i = 0; i < stock->piece_count; i++)
        art_prepare(canvas, stock->pieces[i].art, FORM_SHADOW);
}

static void draw_piece(const Sight *sight, const Dressing *piece, Art *art)
{
    Placing placing = {.at = vec_of_point(piece->feet), .flip = piece->facing < 0};
    Vec size = art_size(art);
    float nimbleness = fminf(1, 110 / fmaxf(size.x, size.y));
    if (art_anchor(art).y < size.y / 2) {
        float top = sight_ceiling(sight, placing.at);
        shape_rect(sight->canvas, (Rect){placing.at.x - 0.7F, top, 1.4F, placing.at.y + 6 - top},
                   colour_faded(COLOUR_INK, 0.55F));
        float sway = 4 * sight_wave(sight, 4, scatter(piece->feet.x));
        placing.turn = nimbleness * (sway - 24 * sight_nudge(sight, placing.at));
    } else {
        // It stands just behind the boards, of which the floor shows more.
        placing.at.y -= placing.at.y < sight->floor_y ? 5 : 10;
        placing.turn = nimbleness * 12 * sight_nudge(sight, vec_sub(placing.at, (Vec){0, size.y / 2}));
    }
    art_draw_shadow(sight->canvas, art, placing, (Vec){10, 2}, 62);
    art_draw(sight->canvas, art, placing);
}

// The first piece at or to the right of `x`.
static int32_t first_from(const Level *level, float x)
{
    int32_t low = 0;
    for (int32_t high = level->dressing_count; low < high;) {
        int32_t middle = (low + high) / 2;
        if (fixed_to_float(level->dressing[middle].feet.x) < x)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void stock_draw_dressing(const Stock *stock, const Sight *sight)
{
    const Level *level = sight->level;
    Rect reach = rect_grown(sight->view, WIDEST_DRESSING / 2, 0);
    int32_t end = first_from(level, reach.x + reach.width);
    for (int32_t i = first_from(level, reach.x); i < end; i++) {
        const Dressing *piece = &level->dressing[i];
        Art *art = find_piece(stock, piece->name);
        if (art && fixed_to_float(piece->feet.y) <= sight->floor_y + FLOOR_DEPTH)
            draw_piece(sight, piece, art);
    }
}
