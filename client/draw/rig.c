#include "draw/rig.h"

#include "base/json_document.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "draw/rig_pose.h"

#include <stdlib.h>
#include <string.h>

enum { RIG_VERSION = 1, LIKE_DEPTH_MAX = 8 };
#define KEY_LIMIT 10000.0

static const char *const CHANNEL_NAMES[CHANNEL_COUNT] = {"turn", "x",     "y",    "wide",
                                                         "tall", "shown", "spin", "shiver"};

static const char *const ATTACHMENT_NAMES[ATTACHMENT_COUNT] = {"wire", "hangs_by", "keeps_time", "weak_spot",
                                                               "neck"};

static Path rig_path(const char *name)
{
    return path_shipped(path_format("art/rigs/%s.json", name).text);
}

bool rig_exists(const char *name)
{
    return name_is_plain(name) && file_exists(rig_path(name).text);
}

// The rig's file, merged with those that it inherits from through "like".
static json_t *document_merged(const char *name, Error *error)
{
    json_t *merged = NULL;
    char next[SVG_NAME_SIZE];
    SDL_strlcpy(next, name, sizeof next);
    for (int depth = 0; next[0] && !error->text[0]; depth++) {
        Path path = rig_path(next);
        json_t *root = document_load(path.text, error);
        if (!root)
            break;
        Fields fields = fields_of(root, error, "%s", path.text);
        fields_version(&fields, RIG_VERSION);
        next[0] = '\0';
        if (fields_has(&fields, "like"))
            fields_name(&fields, "like", next, sizeof next);
        if (depth == LIKE_DEPTH_MAX)
            fields_refuse(&fields, "like", "goes round in a circle");
        if (merged) {
            json_object_update_missing(json_object_get(merged, "animations"),
                                       json_object_get(root, "animations"));
            json_object_update_missing(merged, root);
            json_decref(root);
        } else {
            merged = root;
        }
    }
    // An animation that is null is one that it does not inherit.
    const char *key;
    json_t *animation;
    void *rest;
    json_object_foreach_safe(json_object_get(merged, "animations"), rest, key,
                             animation) if (json_is_null(animation))
        json_object_del(json_object_get(merged, "animations"), key);
    return merged;
}

static bool reaches_root(const Rig *rig, int piece)
{
    for (int step = 0; step < PIECES_MAX && piece > ROOT_PIECE; step++)
        piece = rig->pieces[piece].parent;
    return piece == ROOT_PIECE;
}

static void pieces_from_groups(Rig *rig, Canvas *canvas, const char *drawing, const Svg *svg, float detail,
                               Error *error)
{
    rig->pieces[rig->piece_count++] = (RigPiece){.name = "whole", .pivot = svg->anchor};
    if (svg->group_count == 0)
        rig->pieces[rig->piece_count++] = (RigPiece){
            .sprite = sprite_load_group(canvas, drawing, NULL, detail, error), .casts_shadow = true};
    for (const SvgGroup *group = svg->groups; group < svg->groups + svg->group_count; group++) {
        RigPiece *piece = &rig->pieces[rig->piece_count++];
        *piece = (RigPiece){.sprite = sprite_load_group(canvas, drawing, group->id, detail, error),
                            .parent = group->parent[0] ? svg_find_group(svg, group->parent) + 1 : ROOT_PIECE,
                            .pivot = group->pivot,
                            .hidden = group->hidden};
        SDL_strlcpy(piece->name, group->id, sizeof piece->name);
        if (!strncmp(group->id, "crease-", strlen("crease-")))
            piece->crease = SDL_atoi(group->id + strlen("crease-"));
        piece->casts_shadow = piece->crease == 0;
        if (group->parent[0] && piece->parent == ROOT_PIECE)
            error_set(error, "art/%s: the data-parent of \"%s\" is no top-level group", drawing, group->id);
    }
    for (int piece = 0; piece < rig->piece_count; piece++)
        if (!reaches_root(rig, piece))
            error_set(error, "art/%s: the parents of \"%s\" go round in a circle", drawing,
                      rig->pieces[piece].name);
}

static void pieces_read(Rig *rig, Canvas *canvas, const Fields *fields, float detail)
{
    const char *drawing = fields_text(fields, "drawing");
    if (!fields_ok(fields))
        return;
    Svg svg;
    if (svg_load(path_shipped(path_format("art/%s", drawing).text).text, &svg, fields->error)) {
        if (svg.group_count >= PIECES_MAX)
            fields_refuse(fields, "drawing", "may have at most %d top-level groups", PIECES_MAX - 1);
        else
            pieces_from_groups(rig, canvas, drawing, &svg, detail, fields->error);
    }
    svg_free(&svg);
}

static int piece_named(const Rig *rig, const Fields *fields, const char *key, const char *name)
{
    int piece = name ? rig_find_piece(rig, name) : -1;
    if (piece < 0)
        fields_refuse(fields, key, "names no group in the drawing");
    return max_i32(piece, ROOT_PIECE);
}

static void attachments_and_swings_read(Rig *rig, const Fields *fields)
{
    for (int attachment = 0; attachment < ATTACHMENT_COUNT; attachment++)
        rig->attachments[attachment] =
            piece_named(rig, fields, ATTACHMENT_NAMES[attachment],
                        fields_text_or(fields, ATTACHMENT_NAMES[attachment], "whole"));
    size_t index;
    json_t *value;
    json_t *shadowless = fields_has(fields, "shadowless") ? fields_array(fields, "shadowless") : NULL;
    json_array_foreach (shadowless, index, value)
        rig->pieces[piece_named(rig, fields, "shadowless", json_string_value(value))].casts_shadow = false;
    if (!fields_has(fields, "swings"))
        return;
    Fields swings = fields_child(fields, "swings");
    const char *name;
    json_object_foreach (swings.object, name, value) {
        Fields swing = fields_child(&swings, name);
        rig->pieces[piece_named(rig, &swings, name, name)].swing =
            (Vec){(float)fields_number_or(&swing, "forward", -90, 90, 0),
                  (float)fields_number_or(&swing, "down", -90, 90, 0)};
    }
}

// Replaces any track of the same piece and channel.
static void track_add(Animation *animation, const Track *track, Error *error)
{
    int index = 0;
    while (index < animation->track_count && (animation->tracks[index].piece != track->piece ||
                                              animation->tracks[index].channel != track->channel))
        index++;
    Track *tracks = realloc(animation->tracks, (size_t)(animation->track_count + 1) * sizeof *tracks);
    if (!tracks) {
        error_set(error, "no memory for the animation \"%s\"", animation->name);
        return;
    }
    animation->tracks = tracks;
    animation->tracks[index] = *track;
    animation->track_count += index == animation->track_count;
}

static void track_read(Animation *animation, int piece, const Fields *fields, const char *channel,
                       json_t *keys)
{
    Track track = {.piece = piece, .key_count = json_is_array(keys) ? (int)json_array_size(keys) : 1};
    while (track.channel < CHANNEL_COUNT && strcmp(CHANNEL_NAMES[track.channel], channel) != 0)
        track.channel++;
    bool valid = track.key_count >= 1 && track.key_count <= KEYS_MAX;
    for (int i = 0; valid && i < track.key_count; i++) {
        json_t *key = json_is_array(keys) ? json_array_get(keys, (size_t)i) : keys;
        valid = json_is_number(key) && fabs(json_number_value(key)) <= KEY_LIMIT;
        track.keys[i] = valid ? (float)json_number_value(key) : 0;
    }
    if (track.channel == CHANNEL_COUNT)
        fields_refuse(fields, channel, "is not turn, x, y, wide, tall, shown, spin or shiver");
    else if (!valid)
        fields_refuse(fields, channel, "must be a number within %g of 0, or a list of 1 to %d", KEY_LIMIT,
                      KEYS_MAX);
    else
        track_add(animation, &track, fields->error);
}

static const Animation *earlier_animation(const Rig *rig, const Fields *fields, const char *key,
                                          const Animation *otherwise)
{
    if (!fields_has(fields, key))
        return otherwise;
    const Animation *found = rig_find_animation(rig, fields_text(fields, key));
    if (!found)
        fields_refuse(fields, key, "names no animation before this one");
    return found ? found : otherwise;
}

static void animation_read(Rig *rig, const Fields *fields, const char *name)
{
    const Animation nothing = {.ticks = 60};
    const Animation *like = earlier_animation(rig, fields, "like", &nothing);
    const Animation *over = earlier_animation(rig, fields, "over", like->over);
    Animation *animation = &rig->animations[rig->animation_count++];
    SDL_strlcpy(animation->name, name, sizeof animation->name);
    animation->over = over;
    animation->ticks = (float)fields_number_or(fields, "ticks", 1, 3600, like->ticks);
    animation->stride = (float)fields_number_or(fields, "stride", 0, 2000, like->stride);
    animation->loops = fields_flag_or(fields, "loops", like->loops);
    for (int i = 0; i < like->track_count; i++)
        track_add(animation, &like->tracks[i], fields->error);
    if (!fields_has(fields, "pieces"))
        return;
    Fields pieces = fields_child(fields, "pieces");
    const char *piece_name, *channel;
    json_t *channels, *keys;
    json_object_foreach (pieces.object, piece_name, channels) {
        int piece = piece_named(rig, &pieces, piece_name, piece_name);
        Fields piece_fields = fields_child(&pieces, piece_name);
        json_object_foreach (channels, channel, keys)
            track_read(animation, piece, &piece_fields, channel, keys);
    }
}

static void animations_read(Rig *rig, const Fields *fields)
{
    Fields animations = fields_child(fields, "animations");
    if (json_object_size(animations.object) > ANIMATIONS_MAX)
        fields_refuse(fields, "animations", "may hold at most %d", ANIMATIONS_MAX);
    const char *name;
    json_t *value;
    json_object_foreach (animations.object, name, value) {
        Fields animation = fields_child(&animations, name);
        if (strlen(name) >= SVG_NAME_SIZE)
            fields_refuse(&animations, name, "is too long a name");
        if (fields_ok(fields))
            animation_read(rig, &animation, name);
    }
    if (!rig_has_animation(rig, "idle"))
        fields_refuse(&animations, "idle", "is missing");
}

Rig *rig_load(Canvas *canvas, const char *name, float largest_scale, Error *error)
{
    if (error->text[0])
        return NULL;
    if (!name_is_plain(name) || strlen(name) >= SVG_NAME_SIZE) {
        error_set(error, "a rig's name must be under %d letters, digits, '-' and '_'", SVG_NAME_SIZE);
        return NULL;
    }
    Rig *rig = calloc(1, sizeof *rig);
    if (!rig) {
        error_set(error, "no memory for the rig \"%s\"", name);
        return NULL;
    }
    json_t *root = document_merged(name, error);
    Fields fields = fields_of(root, error, "%s", rig_path(name).text);
    // Rotation blurs, so pieces are oversampled; a large rig needs less of that.
    pieces_read(rig, canvas, &fields, largest_scale * (largest_scale > 1.5F ? 1.3F : 1.8F));
    rig->upright = fields_flag_or(&fields, "upright", false);
    if (fields_ok(&fields))
        attachments_and_swings_read(rig, &fields);
    if (fields_ok(&fields))
        animations_read(rig, &fields);
    json_decref(root);
    if (fields_ok(&fields))
        return rig;
    rig_destroy(rig);
    return NULL;
}

void rig_destroy(Rig *rig)
{
    for (int i = 0; rig && i < rig->animation_count; i++)
        free(rig->animations[i].tracks);
    free(rig);
}

const Animation *rig_find_animation(const Rig *rig, const char *name)
{
    for (int i = 0; i < rig->animation_count; i++)
        if (!strcmp(rig->animations[i].name, name))
            return &rig->animations[i];
    return NULL;
}

int rig_find_piece(const Rig *rig, const char *name)
{
    for (int piece = 0; piece < rig->piece_count; piece++)
        if (!strcmp(rig->pieces[piece].name, name))
            return piece;
    return -1;
}

void rig_preload(Canvas *canvas, const Rig *rig)
{
    for (const RigPiece *piece = rig->pieces + 1; piece < rig->pieces + rig->piece_count; piece++)
        sprite_preload(canvas, piece->sprite, piece->casts_shadow ? FORM_SHADOW : FORM_PLAIN);
}

Rect rig_bounds(const Rig *rig)
{
    Vec anchor = rig->pieces[ROOT_PIECE].pivot;
    Vec size = sprite_size(rig->pieces[ROOT_PIECE + 1].sprite);
    return (Rect){-anchor.x, -anchor.y, size.x, size.y};
}

bool rig_has_animation(const Rig *rig, const char *animation)
{
    return rig_find_animation(rig, animation) != NULL;
}

int rig_animation_count(const Rig *rig)
{
    return rig->animation_count;
}

const char *rig_animation_name(const Rig *rig, int index)
{
    return rig->animations[index].name;
}

float rig_animation_ticks(const Rig *rig, const char *animation)
{
    const Animation *found = rig_find_animation(rig, animation);
    return found ? found->ticks : 0;
}
