#include "engine/town/cards.hpp"

#include "engine/core/reading.hpp"

namespace hanpan::town {
namespace {

struct Faces {
    EnumMap<Card, CardFace> cards;
    EnumMap<Landmark, LandmarkFace> landmarks;

    static void describe(auto& self, auto& field) {
        field("cards", self.cards);
        field("landmarks", self.landmarks);
    }
};

}  // namespace

Box read_box() {
    const auto faces = read_rules_data<Faces>("town/cards.json");
    Box read{faces.cards, faces.landmarks};
    for (const Deck deck : every<Deck>) {
        for (const Card card : every<Card>) {
            if (faces.cards[card].deck <= deck) read.cards_in[deck].push_back(card);
        }
        for (const Landmark landmark : every<Landmark>) {
            if (faces.landmarks[landmark].deck <= deck) read.landmarks_in[deck].push_back(landmark);
        }
    }
    for (const Colour colour : every<Colour>) {
        for (const Card card : every<Card>) {
            const CardFace& face = faces.cards[card];
            if (face.colour != colour) continue;
            for (int total = face.on[0]; total <= face.on[1]; ++total) read.cards_on.at(total).push_back(card);
        }
    }
    return read;
}

}  // namespace hanpan::town
