#include "draw/scenery/scenery_cache.h"

#include "base/json_document.h"
#include "base/paths.h"
#include "base/translation.h"

#include <string.h>

#define WIDEST_DRESSING 400.0F

const Set *scenery_cache_find_set(SceneryCache *cache, Canvas *canvas, const char *name, Error *error)
{
    for (const Set *set = cache->sets; set < cache->sets + cache->set_count; set++)
        if (!strcmp(set->name, name))
            return set;
    Path path = path_shipped(path_format("art/sets/%s.json", name).text);
    if (!name_is_plain(name) || strlen(name) >= NAME_SIZE || !file_exists(path.text)) {
        error_set(error, TR("there is no set called \"%s\" in art/sets"), name);
        return NULL;
    }
    // A stage fills all but the last place, which scenes take in turn.
    cache->set_count = min_i32(cache->set_count, SCENERY_SET_CAP - 1);
    Set *set = &cache->sets[cache->set_count];
    if (!set_load(canvas, path.text, set, error))
        return NULL;
    SDL_strlcpy(set->name, name, sizeof set->name);
    cache->set_count++;
    return set;
}

static const SceneryPiece *find_piece(const SceneryCache *cache, const char *name)
{
    for (int i = 0; i < cache->piece_count; i++)
        if (!strcmp(cache->pieces[i].name, name))
            return &cache->pieces[i];
    return NULL;
}

static bool load_transformed(const SceneryCache *cache, Canvas *canvas, SceneryPiece *piece, Error *error)
{
    for (const Set *set = cache->sets; set < cache->sets + cache->set_count; set++) {
        Path drawing = path_format("sets/%s/dressing/%s", set->transforms_into, piece->name);
        if (!set->transforms_into[0] ||
            !file_exists(path_shipped(path_format("art/%s.svg", drawing.text).text).text))
            continue;
        SDL_strlcpy(piece->transformed_in, set->transforms_into, NAME_SIZE);
        piece->transformed = scenery_sprite_load(canvas, drawing.text, error);
        return piece->transformed != NULL;
    }
    return true;
}

static bool load_piece(SceneryCache *cache, Canvas *canvas, const char *name, Error *error)
{
    if (find_piece(cache, name))
        return true;
    if (!name_is_plain(name) ||
        !file_exists(path_shipped(path_format("art/props/dressing/%s.svg", name).text).text))
        return error_set(error, TR("there is no piece called \"%s\" in art/props/dressing"), name);
    if (cache->piece_count == SCENERY_PIECE_CAP)
        return error_set(error, TR("a stage may use at most %d kinds of dressing"), SCENERY_PIECE_CAP);
    Sprite *sprite = scenery_sprite_load(canvas, path_format("props/dressing/%s", name).text, error);
    if (!sprite)
        return false;
    SceneryPiece *piece = &cache->pieces[cache->piece_count++];
    *piece = (SceneryPiece){.sprite = sprite};
    SDL_strlcpy(piece->name, name, NAME_SIZE);
    return load_transformed(cache, canvas, piece, error);
}

bool scenery_cache_load_level(SceneryCache *cache, Canvas *canvas, const Level *level, Error *error)
{
    error->text[0] = '\0';
    cache->set_count = cache->piece_count = 0;
    for (const Room *room = level->rooms; room < level->rooms + level->room_count; room++) {
        const Set *set = scenery_cache_find_set(cache, canvas, room->set, error);
        if (!set || (set->behind[0] && !scenery_cache_find_set(cache, canvas, set->behind, error)) ||
            (set->transforms_into[0] && !scenery_cache_find_set(cache, canvas, set->transforms_into, error)))
            return error_at(error, "stage %s", level->name);
    }
    for (int32_t i = 0; i < level->dressing_count; i++) {
        const Dressing *piece = &level->dressing[i];
        if (!load_piece(cache, canvas, piece->name, error))
            return error_at(error, TR("stage %s: dressing at (%d, %d)"), level->name,
                            fixed_to_pixels(piece->feet.x), fixed_to_pixels(piece->feet.y));
    }
    return true;
}

static void preload_set(const Set *set, Canvas *canvas)
{
    const GroundSprites *ground = &set->ground;
    Sprite *const plain[] = {set->backdrop, ground->floor, ground->under, ground->top,
                             ground->fill,  ground->board, ground->crate, ground->surf};
    for (int i = 0; i < COUNT_OF(plain); i++)
        if (plain[i])
            sprite_preload(canvas, plain[i], FORM_PLAIN);
    for (const Layer *layer = set->layers; layer < set->layers + set->layer_count; layer++)
        sprite_preload(canvas, layer->sprite, layer->shadow > 0 && !layer->is_row ? FORM_SHADOW : FORM_PLAIN);
}

void scenery_cache_preload(const SceneryCache *cache, Canvas *canvas)
{
    for (const Set *set = cache->sets; set < cache->sets + cache->set_count; set++)
        preload_set(set, canvas);
    for (const SceneryPiece *piece = cache->pieces; piece < cache->pieces + cache->piece_count; piece++) {
        sprite_preload(canvas, piece->sprite, FORM_SHADOW);
        if (piece->transformed)
            sprite_preload(canvas, piece->transformed, FORM_SHADOW);
    }
}

static void draw_piece(const StageView *view, const Dressing *piece, Sprite *sprite)
{
    Placement placement = {.at = vec_of_point(piece->feet), .flip = piece->facing < 0};
    Vec size = sprite_size(sprite);
    float sway_scale = fminf(1, 110 / fmaxf(size.x, size.y));
    if (sprite_anchor(sprite).y < size.y / 2) {
        float top = stage_view_ceiling_y(view, placement.at);
        shape_rect(view->canvas, (Rect){placement.at.x - 0.7F, top, 1.4F, placement.at.y + 6 - top},
                   colour_faded(COLOUR_INK, 0.55F));
        float sway = 4 * stage_view_wave(view, 4, scatter(piece->feet.x));
        placement.turn = sway_scale * (sway - 24 * stage_view_nudge(view, placement.at));
    } else {
        // It stands just behind the boards, of which the floor shows more.
        placement.at.y -= placement.at.y < view->floor_y ? 5 : 10;
        placement.turn =
            sway_scale * 12 * stage_view_nudge(view, vec_sub(placement.at, (Vec){0, size.y / 2}));
    }
    sprite_draw_shadow(view->canvas, sprite, placement, (Vec){10, 2}, 62);
    sprite_draw(view->canvas, sprite, placement);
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

void scenery_cache_draw_dressing(const SceneryCache *cache, const StageView *view)
{
    const Level *level = view->level;
    Rect reach = rect_grown(view->camera, WIDEST_DRESSING / 2, 0);
    int32_t end = first_from(level, reach.x + reach.width);
    CanvasStats before = canvas_stats(view->canvas);
    for (int32_t i = first_from(level, reach.x); i < end && !stage_view_layer_is_full(view, before); i++) {
        const Dressing *piece = &level->dressing[i];
        const SceneryPiece *art = find_piece(cache, piece->name);
        if (!art || fixed_to_float(piece->feet.y) > view->floor_y + FLOOR_DEPTH)
            continue;
        bool is_transformed = art->transformed && !strcmp(art->transformed_in, view->set->name);
        draw_piece(view, piece, is_transformed ? art->transformed : art->sprite);
    }
}
