// A stage that another player brings may have objects far larger than the view, or a great many in one place.
// Drawing it must cost no more than what is in view does. The work is counted, by a wrapper from the linker.
#include "canvas_fixture.h"

#include "content/content.h"
#include "content/stage_document.h"
#include "draw/picture/stage_picture.h"
#include "support/stage_maker.h"

enum { FLOOR_ROWS = 4, MOST_POINTS = 1500 };

// In tiles: as wide and as high as a brought stage can be.
static const Point SIZES[] = {{4000, 20}, {200, 400}};

static Canvas *canvas;
static StageRenderer *renderer;
static Content *content;
static int points_placed;

// NOLINTBEGIN(bugprone-reserved-identifier)
Vec __real_canvas_device_point(const Canvas *on, Vec point);
Vec __wrap_canvas_device_point(const Canvas *on, Vec point)
{
    points_placed++;
    return __real_canvas_device_point(on, point);
}
// NOLINTEND(bugprone-reserved-identifier)

// Draws the middle of the floor. If `stirred`, the last machine is warning and all paper is torn. Releases
// the map.
static void draw_middle(json_t *map, bool stirred)
{
    static Level *level; // kept until the next is made, so that the two differ in address
    Level *earlier = level;
    level = level_build_preview(map, &content->cast);
    level_destroy(earlier);
    json_decref(map);
    Rules rules = {.tuning = &content->tuning, .cast = &content->cast, .level = level};
    Frame frame;
    Point feet = {level->width / 2 * TILE, (level->height - FLOOR_ROWS) * TILE};
    assert_true(stage_picture_make_frame(&rules, 100, feet, &frame, &(Error){0}));
    if (stirred) {
        frame.tableau.triggers[0] = (Trigger){level->thing_count - 1, .since = 90};
        memset(frame.tableau.spent, 0xFF, sizeof frame.tableau.spent);
    }
    points_placed = 0;
    canvas_begin(canvas);
    assert_true(stage_renderer_draw(renderer, &frame, 1, &(Error){0}));
}

// On the middle of the floor. `size` is in tiles.
static json_t *add_object(json_t *map, const char *type, Point stage, Point size)
{
    return maker_add_object(map, type,
                            (Point){stage.x / 2 * TILE_PIXELS, (stage.y - FLOOR_ROWS) * TILE_PIXELS},
                            (Point){size.x * TILE_PIXELS, size.y * TILE_PIXELS});
}

static void only_the_part_of_a_huge_machine_that_is_in_view_is_drawn(void **unused)
{
    (void)unused;
    static const char *const TYPES[] = {"deck", "flat", "paper", "safety-curtain"};
    for (int mix = 0; mix < COUNT_OF(TYPES) * COUNT_OF(SIZES) * 2; mix++) {
        Point size = SIZES[mix / 2 % COUNT_OF(SIZES)];
        const char *type = TYPES[mix / 2 / COUNT_OF(SIZES)];
        json_t *map = stage_document_blank(size.x, size.y);
        add_object(map, type, size, (Point){size.x - 4, size.y - FLOOR_ROWS});
        draw_middle(map, mix % 2);
        if (points_placed > MOST_POINTS)
            fail_msg("a %s in %d by %d tiles takes %d points", type, size.x, size.y, points_placed);
    }
}

static void only_the_part_of_a_long_board_that_is_in_view_is_drawn(void **unused)
{
    (void)unused;
    json_t *map = stage_document_blank(SIZES[0].x, SIZES[0].y);
    maker_paint(map, (Box){4, 8, SIZES[0].x - 4, 10}, TILE_BOARD);
    draw_middle(map, false);
    assert_in_range(points_placed, 1, MOST_POINTS);
    SDL_Surface *with_boards = canvas_capture(canvas);
    draw_middle(stage_document_blank(SIZES[0].x, SIZES[0].y), false);
    assert_true(pictures_differ(with_boards, canvas_capture(canvas)) > CANVAS_WIDTH);
}

static json_t *heap_of(const char *type, int count)
{
    const Point stage = {40, 20};
    json_t *map = stage_document_blank(stage.x, stage.y);
    while (count-- > 0)
        json_object_set_new(add_object(map, type, stage, (Point){30, 12}), "name", json_string("pear-tree"));
    return map;
}

static void a_heap_of_large_objects_paints_the_view_only_a_few_times_over(void **unused)
{
    (void)unused;
    static const char *const TYPES[] = {"pop-up", "paper", "lamp", "dressing"};
    for (int at = 0; at < COUNT_OF(TYPES); at++) {
        draw_middle(heap_of(TYPES[at], 150), false);
        assert_in_range((int)canvas_stats(canvas).overdraw, 5, 15);
    }
}

static void what_a_heap_crowds_out_is_outlined(void **unused)
{
    (void)unused;
    draw_middle(heap_of("pop-up", 20), false);
    SDL_Surface *without = canvas_capture(canvas);
    json_t *map = heap_of("pop-up", 20);
    maker_add_object(map, "deck", (Point){800, 400}, (Point){400, 20});
    draw_middle(map, false);
    assert_true(pictures_differ(without, canvas_capture(canvas)) > 100);
}

static int open_canvas(void **unused)
{
    (void)unused;
    canvas = test_canvas_create(CANVAS_WIDTH / 4, CANVAS_HEIGHT / 4);
    renderer = stage_renderer_create(canvas, &(Error){0});
    content = content_load(&(Error){0});
    return renderer && content ? 0 : -1;
}

static int close_canvas(void **unused)
{
    (void)unused;
    content_destroy(content);
    stage_renderer_destroy(renderer);
    canvas_destroy(canvas);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_part_of_a_huge_machine_that_is_in_view_is_drawn),
        cmocka_unit_test(only_the_part_of_a_long_board_that_is_in_view_is_drawn),
        cmocka_unit_test(a_heap_of_large_objects_paints_the_view_only_a_few_times_over),
        cmocka_unit_test(what_a_heap_crowds_out_is_outlined),
    };
    return cmocka_run_group_tests(tests, open_canvas, close_canvas);
}
