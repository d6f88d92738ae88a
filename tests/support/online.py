from playwright.sync_api import expect


def seat_two(visit, address, guest_url=None, **settings):
    """Create a room at `address`, and seat a guest from another browser profile."""
    host = visit(address, ready=False, settings=settings)
    host.action("create-room").click()
    invitation = host.find("[data-invitation]").input_value()
    if guest_url:
        invitation = f"{guest_url}#{invitation.partition('#')[2]}"
    guest = visit(invitation, ready=False)
    guest.action("take-seat").click()
    for table, seat in ((host, 1), (guest, 2)):
        expect(table.button(seat)).to_be_enabled()
    return host, guest
