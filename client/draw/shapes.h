// Plain shapes, with smooth edges.
#pragma once

#include "draw/canvas.h"

enum { SHAPE_CORNERS_MAX = 96 };

// Rectangles land on whole pixels.
void shape_rect(Canvas *canvas, Rect rect, Colour colour);
void shape_gradient(Canvas *canvas, Rect rect, Colour top, Colour bottom);
// The line lies inside the rectangle.
void shape_frame(Canvas *canvas, Rect rect, float width, Colour colour);
void shape_line(Canvas *canvas, Vec from, Vec to, float width, Colour colour);
void shape_polyline(Canvas *canvas, const Vec *points, int count, float width, Colour colour);
// Convex or not, wound either way, but not crossing itself.
void shape_polygon(Canvas *canvas, const Vec *corners, int count, Colour colour);
void shape_disc(Canvas *canvas, Vec centre, float radius, Colour colour);
void shape_ellipse(Canvas *canvas, Vec centre, Vec radii, Colour colour);
void shape_ring(Canvas *canvas, Vec centre, float radius, float width, Colour colour);
// Part of a ring, clockwise from one heading to another, in degrees. They are at most 360 apart.
void shape_arc(Canvas *canvas, Vec centre, float radius, float from, float to, float width, Colour colour);
// Shaded between its corners. Its edges are hard, so that neighbours meet without a seam.
void shape_triangle(Canvas *canvas, const Vec corners[3], const Colour colours[3]);
