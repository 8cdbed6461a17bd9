"""The dialogs of the days between fights: time, journeys, hazards and powers. Several screens open them."""
