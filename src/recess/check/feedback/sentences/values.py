"""What is returned, printed and shown in boxes."""

UNITS = {"printed": "line", "showed": "box", "asked": "question"}

WORDS = {
    "wrong_value": "returned {actual:value}, not {expected:value}",
    "wrong_part": "returned a value with {actual:value} at {where}, not {expected:value}",
    "part_missing": "returned a value with nothing at {where}, where {expected:value} belongs",
    "part_extra": "returned a value with {actual:value} at {where}, where nothing belongs",
    "item_missing": "returned a value that lacks {expected:value}",
    "item_extra": "returned a value with one {actual:value} too many",
    "wrong_argument": "left its argument as {actual:value}, where it should be {expected:value}",
    "text_for_value": "returned the text {actual:value}, not the value {expected:value}",
    "value_for_text": "returned the value {actual:value}, not the text {expected:value}",
    "returned_none": "returned None, not {expected:value}",
    "no_return": "returned nothing, not {expected:value}: {name} has no return with a value",
    "none_from_a_method": "returned None, not {expected:value}. {advice}",
    "printed_not_returned": "printed {expected:value}, but it should return it: use return",
    "no_error": "raised no error, but it should raise {expected}",
    "wrong_error": "should raise {expected}, but crashed{line:line} with {error:.300}",
    "said_nothing": "{verb} nothing, not {expected:value}",
    "wrong_line": "{verb} {actual:value}{nth:nth}, not {expected:value}",
    "wrong_spacing": "{verb} {actual:value}{nth:nth}, not {expected:value}: look at the spaces",
    "wrong_case": "{verb} {actual:value}{nth:nth}, not {expected:value}: look at the "
    "capital letters",
    "wrong_punctuation": "{verb} {actual:value}{nth:nth}, not {expected:value}: look at the "
    "punctuation",
    "misspelt": "{verb} {actual:value}{nth:nth}, not {expected:value}: look at the spelling of "
    "{word!r}",
    "reworded": "{verb} {actual:value}{nth:nth}, not {expected:value}: the numbers are right, but "
    "not the words",
    "wrong_digits": "{verb} {actual:value}{nth:nth}, not {expected:value}: look at how the numbers "
    "are written",
    "only_an_echo": "needs a look: it {verb} {actual:value}, which may only repeat "
    "what it was given",
    "nothing_is_due": "needs a look: it printed {actual:value}, where nothing is asked for",
    "out_of_order": "{verb} {actual:value}{nth:nth}, which belongs in another place",
    "line_missing": "never {verb} {expected:value}",
    "first_line_missing": "{verb} {first:value}, but not {expected:value} before it",
    "no_end_of_input": "did not stop at the end of input, where input() raises EOFError",
    "too_few_lines": "{verb} {last:value}, but not {expected:value} after it",
    "too_many_lines": "{verb} {actual:value}{nth:nth}, which should not be there",
}
