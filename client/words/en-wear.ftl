## What stars unlock in the wardrobe

look-hat-dragon = dragon hood
look-hat-fir-tree = fir tree
look-hat-gingerbread = gingerbread house
look-hat-nutcracker = nutcracker's hat
look-hat-penguin = penguin hood
look-hat-pudding = plum pudding
look-hat-unicorn = unicorn hood
look-face-carrot = carrot nose
look-hair-candy-canes = candy canes
look-jacket-aurora = aurora wings
look-jacket-dragon = dragon suit
look-jacket-fairy-lights = fairy lights
look-jacket-nutcracker = nutcracker's coat
look-jacket-snowman = snowman suit
look-shoes-skis = skis
look-shoes-yeti = yeti feet
# For screen readers: the label of the player's total.
wardrobe-stars = Your stars
# Of a garment that has just been unlocked. It must fit on a small badge.
wardrobe-new = New
# For screen readers, of a slot's tab. $choice is what is worn there.
wardrobe-slot-has-new = { $choice }, and something new
# For screen readers, of a garment. $stars is the total that unlocks it.
wardrobe-locked =
    { $stars ->
        [one] locked until you have { $stars } star
       *[other] locked until you have { $stars } stars
    }
# While the mirror shows a locked garment.
wardrobe-trying =
    { $stars ->
        [one] Win { $stars } more star in the calendar to wear the { $choice }
       *[other] Win { $stars } more stars in the calendar to wear the { $choice }
    }
# For screen readers.
wardrobe-mirror-trying = How you would look in the { $choice }
# For screen readers, beside the wardrobe's button.
wardrobe-has-new = There is something new to wear
