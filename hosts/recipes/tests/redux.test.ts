import { configureStore } from '@reduxjs/toolkit';
import { createCampaign, playMove, seededDice, unwrap, type Move } from 'hallowed-rules';
import { expect, it, onTestFinished, vi } from 'vitest';
import { sent, tableReducer } from '../redux';

const played = (move: Move) => sent({ kind: 'play', moves: [move] });

const ADD: Move = { kind: 'add-creature', creature: 'ada', health: 500 };
const HARM: Move = { kind: 'harm', creature: 'ada', damage: '3d20', type: 'lethal' };

it('agrees with direct play through saves and reloads, and passes the store’s own checks', () => {
  const complaints = vi.spyOn(console, 'error');
  onTestFinished(() => complaints.mockRestore());
  const dice = seededDice('campaign');
  let { campaign } = createCampaign();
  let store = configureStore({ reducer: tableReducer });
  for (const move of [ADD, HARM, HARM, HARM]) {
    ({ campaign } = unwrap(playMove(campaign, move, dice)));
    const foreseen = tableReducer(store.getState(), played(move));
    store.dispatch(played(move));
    expect(store.getState()).toEqual(foreseen);
    expect([foreseen.journal.campaign, foreseen.dice]).toEqual([campaign, dice.save()]);
    const preloadedState: typeof foreseen = JSON.parse(JSON.stringify(store.getState()));
    store = configureStore({ reducer: tableReducer, preloadedState });
  }
  expect(complaints).not.toHaveBeenCalled();
});

it('undoes and redoes, and a refusal or a stranger’s action changes nothing', () => {
  const { dispatch, getState } = configureStore({ reducer: tableReducer });
  dispatch(played(ADD));
  const whole = getState();
  dispatch({ type: 'other' });
  expect(getState()).toBe(whole);
  dispatch(played({ ...HARM, damage: 'plenty' }));
  expect(getState()).toEqual({ ...whole, refusal: expect.stringContaining('.damage') });

  dispatch(played(HARM));
  const hurt = getState();
  dispatch(sent({ kind: 'undo' }));
  expect(getState().journal.campaign).toEqual(whole.journal.campaign);
  dispatch(sent({ kind: 'redo' }));
  expect(getState()).toMatchObject({ journal: { campaign: hurt.journal.campaign }, refusal: null });
});
