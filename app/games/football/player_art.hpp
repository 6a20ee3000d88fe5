#pragma once

#include "app/ui/canvas.hpp"

namespace hanpan::football {

/// The four strides make one step with each leg.
enum class Pose : std::uint8_t { set, stands, cheers, stride_1, stride_2, stride_3, stride_4 };

/// The stride of someone who has taken that many steps.
Pose stride_after(float steps);

/// One of the twenty-two on the field.
struct Figure {
    Seat seat;
    ui::Vec2 at;  ///< The middle of the body, on the screen.
    bool faces_right = true;
    Pose pose = Pose::set;
};

/// In the seat's colour, with its shape on the jersey. The first seat's helmet and trousers are dark and the second's
/// light, since to a protan eye the first's jersey is the colour of the grass.
void draw_player(ui::Canvas& canvas, const Figure& figure);

}  // namespace hanpan::football
