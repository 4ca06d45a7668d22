"""Fitting the network to labelled cells."""

from typing import NamedTuple

import torch
from canvas import UNIT
from network import DIGIT, DRAWING, TURNS, WRITTEN
from scenes import UNKNOWN
from torch import Tensor, nn
from torch.nn import functional

BATCH = 128
# Most cells stay upright, since only those teach the digits.
SHARES_OF_TURNS = torch.tensor([0.88, 0.04, 0.04, 0.04])


class Cells(NamedTuple):
    """Inputs as bytes, and for each a row with the fields of a `Label`."""

    pixels: Tensor
    labels: Tensor

    def sample(self, count: int) -> "Cells":
        """Some at random."""
        chosen = torch.randint(len(self.labels), (count,))
        return Cells(self.pixels[chosen], self.labels[chosen])


def joined(parts: list[Cells]) -> Cells:
    """All of them in one."""
    return Cells(torch.cat([part.pixels for part in parts]), torch.cat([part.labels for part in parts]))


def disturbed(pixels: Tensor, turns: Tensor) -> Tensor:
    """The inputs, turned clockwise by so many quarters, and each a little shifted, bent, faded and grainy."""
    count = len(pixels)
    cosine, sine = torch.cos(turns * torch.pi / 2), torch.sin(turns * torch.pi / 2)
    maps = torch.stack([cosine, sine, 0 * sine, -sine, cosine, 0 * sine], 1).view(count, 2, 3)
    images = pixels[:, None].float() / UNIT
    places = functional.affine_grid(maps + torch.randn(count, 2, 3) * 0.035, list(images.shape), align_corners=False)
    images = functional.grid_sample(images, places, padding_mode="border", align_corners=False)
    gain, grain = 1 + torch.randn(count, 1, 1, 1) * 0.12, torch.rand(count, 1, 1, 1) ** 3 * 0.08
    # The reader takes the wrong side for the ink where a shadow or a highlight outweighs the digit.
    sign = torch.where(torch.rand(count, 1, 1, 1) < 0.04, -1, 1)
    return (images * gain * sign + torch.randn_like(images) * grain).contiguous(memory_format=torch.channels_last)


def loss_of(outputs: Tensor, labels: Tensor, turns: Tensor) -> Tensor:
    """How far the outputs are from the labels."""
    digit, is_written, has_drawing = labels.long().unbind(1)
    is_upright = turns == 0

    def choice(logits: Tensor, truth: Tensor, counts: Tensor) -> Tensor:
        return (functional.cross_entropy(logits, truth, reduction="none") * counts).mean()

    def yes_or_no(logit: Tensor, truth: Tensor) -> Tensor:
        losses = functional.binary_cross_entropy_with_logits(logit, truth.float(), reduction="none")
        return (losses * (is_upright & (truth != UNKNOWN))).mean()

    # With the shares added here, the network itself learns no liking for upright cells.
    turning = choice(outputs[:, TURNS] + SHARES_OF_TURNS.log(), turns, torch.ones(len(turns)))
    sides = turning + yes_or_no(outputs[:, WRITTEN], is_written) + yes_or_no(outputs[:, DRAWING], has_drawing)
    return choice(outputs[:, DIGIT], digit, is_upright | (digit == 0)) + sides / 2


def fit(network: nn.Module, sources: list[tuple[Cells, float]], steps: int, rate: float) -> None:
    """Each batch takes its share from each source."""
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, rate, total_steps=steps, pct_start=0.1)
    network.train()
    total = 0.0
    for step in range(1, steps + 1):
        pixels, labels = joined([cells.sample(round(share * BATCH)) for cells, share in sources])
        turns = torch.multinomial(SHARES_OF_TURNS, len(labels), replacement=True)
        inputs = disturbed(pixels, turns)
        with torch.autocast("cpu", torch.bfloat16):
            outputs = network(inputs)
        loss = loss_of(outputs.float(), labels, turns)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if step % 500 == 0:
            print(f"step {step} of {steps}: loss {total / 500:.4f}", flush=True)
            total = 0.0
